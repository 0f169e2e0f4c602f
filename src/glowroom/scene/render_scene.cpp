#include "glowroom/scene/render_scene.hpp"

#include "glowroom/core/limits.hpp"
#include "glowroom/core/random.hpp"

namespace glowroom {

Bounds Drawable::bounds() const {
  Bounds world;
  world.add(mesh->mesh().bounds, worldFromMesh);
  return world;
}

bool RenderScene::litLike(const RenderScene& other) const {
  return drawables == other.drawables && lights == other.lights && emitters == other.emitters &&
         openings == other.openings;
}

std::vector<Bulb> RenderScene::bulbs() const {
  std::vector<Bulb> all;
  for (const Drawable& drawable : drawables) {
    const Material& material = drawable.material;
    for (const vec4 bulb : drawable.mesh->mesh().bulbs) {
      if (material.emission == 0 || all.size() == limits::kBulbs) break;
      const float brightness = 0.5F + unitFloat(hash(all.size()));  // no two are alike
      all.push_back({transformPoint(drawable.worldFromMesh, bulb),
                     bulb.w * glm::length(vec3(drawable.worldFromMesh[0])),
                     brightness * material.emission * material.color.linear() * drawable.tint});
    }
  }
  return all;
}

const Opening* RenderScene::openingOf(std::string_view node) const {
  const auto found = std::ranges::find(openings, node, &Opening::node);
  return found == openings.end() ? nullptr : &*found;
}

bool RenderScene::isWindow(std::string_view node) const {
  const Opening* opening = openingOf(node);
  return opening != nullptr && !opening->mirror;
}

float RenderScene::freeDistance(const Ray& ray, float start, float reach) const {
  constexpr float kLarge = 0.75F;
  for (const Opening& opening : openings) {
    if (const auto distance = opening.intersect(ray); distance && *distance > 1e-3F) reach = std::min(reach, *distance);
  }
  while (start < reach) {
    const auto hit = solids.nearest({ray.at(start), ray.direction}, reach - start);
    if (!hit) break;
    start += hit->distance + 1e-3F;
    if (!hit->backFace && largest(drawables[hit->id].bounds().size()) > kLarge) return start;
  }
  return reach;
}

}  // namespace glowroom
