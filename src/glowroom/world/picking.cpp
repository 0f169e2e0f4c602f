#include "glowroom/world/picking.hpp"

namespace glowroom {

Pick pickAlong(const Ray& ray, const Layout& layout, const Simulation& simulation) {
  Pick nearest;
  if (const auto hit = layout.renderScene->solids.nearest(ray)) {
    const Drawable& drawable = layout.renderScene->drawables[hit->id];
    const bool button = drawable.role == Drawable::Role::Button;
    nearest = {button ? Pick::Kind::Button : Pick::Kind::Thing, drawable.node, hit->distance};
  }
  for (const PlacedEffect& effect : layout.effects) {
    const mat4 effectFromWorld = glm::inverse(effect.worldFromEffect);
    const auto distance = simulation.at(effect.node).intersect(ray.transformed(effectFromWorld));
    if (!distance || *distance >= nearest.distance) continue;
    nearest = {Pick::Kind::Effect, effect.node, *distance, effect.type->traits.gesture,
               transformPoint(effectFromWorld, ray.at(*distance))};
  }
  return nearest;
}

std::string wholeThing(const std::string& node, const Scene& scene, const Layout& layout) {
  constexpr float kMaxThingSize = 1.3F;
  const Node* part = scene.find(node);
  const Node* group = part != nullptr && part->as<Shape>() != nullptr ? scene.find(part->placement.parent) : nullptr;
  const bool small = group != nullptr && group->as<Group>() != nullptr &&
                     largest(layout.boundsOf(scene, *group).size()) < kMaxThingSize;
  return small ? group->name : node;
}

}  // namespace glowroom
