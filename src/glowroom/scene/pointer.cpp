// The part of World that turns the pointer into wipes, clicks, stirs and camera moves.
#include <utility>

#include "glowroom/scene/world.hpp"

namespace glowroom {
namespace {

constexpr Ticks kLightingTicks = 30;
constexpr Ticks kDipTicks = 60;

}  // namespace

Pick World::pickForPointer(vec2 point) const {
  return pick(point, Lens::of(pointerCamera_.value_or(cameraState()), aspect_));
}

Pick World::pick(vec2 point, const Lens& lens) const {
  const Ray ray = lens.rayThrough(point);
  Pick nearest;
  if (const auto hit = renderScene_->solids.nearest(ray)) {
    const Drawable& drawable = renderScene_->drawables[hit->id];
    nearest = {drawable.role == Drawable::Role::Button ? Pick::Kind::Button : Pick::Kind::Thing,
               drawable.node,
               {},
               hit->distance};
  }
  const auto offer = [&](Pick::Kind kind, const std::string& node, const mat4& worldFromLocal,
                         std::optional<float> distance) {
    if (!distance || *distance >= nearest.distance) return;
    nearest = {kind, node, transformPoint(glm::inverse(worldFromLocal), ray.at(*distance)), *distance};
  };
  for (const PlacedLamp& lamp : renderScene_->lamps) {
    const Vessel& vessel = simulation_.lamps.at(lamp.node).vessel();
    offer(Pick::Kind::Bottle, lamp.node, lamp.worldFromLamp,
          vessel.intersect(ray.transformed(glm::inverse(lamp.worldFromLamp))));
  }
  for (const PlacedPane& pane : renderScene_->panes)
    offer(Pick::Kind::Glass, pane.node, pane.worldFromPane, pane.intersect(ray));
  return nearest;
}

std::string World::wholeThing(const std::string& node) const {
  constexpr float kMaxThingSize = 1.3F;
  const Node* part = scene_.find(node);
  const Node* group = part != nullptr && part->as<Shape>() != nullptr ? scene_.find(part->placement.parent) : nullptr;
  const bool small = group != nullptr && group->as<Group>() != nullptr &&
                     largest(renderScene_->boundsOf(scene_, *group).size()) < kMaxThingSize;
  return small ? group->name : node;
}

void World::press(const Event& event) {
  release();
  drag(event);
  pressed_ = event.button;
  if (event.button != MouseButton::Left) return;
  held_ = pickForPointer(event.point);
  if (held_.kind == Pick::Kind::Thing) held_ = {};
  if (held_.kind == Pick::Kind::Button) pushButton(held_.node);
  if (held_.kind == Pick::Kind::Glass) paneNamed(held_.node).wipeTo(held_.local, event.palm);
}

void World::drag(const Event& event) {
  const vec2 from = std::exchange(pointer_, event.point);
  pointerCamera_ = event.camera;
  const Pick under = pickForPointer(pointer_);
  hovered_ = under.kind == Pick::Kind::Button ? under.node : "";
  if (!hovered_.empty()) buttons_.try_emplace(hovered_);
  if (breathing_) breatheAtPointer();
  if (!pressed_ || from == pointer_) return;

  if (held_.kind == Pick::Kind::Glass) {
    wipeAlong(from, pointer_, event.palm);
  } else if (held_.kind == Pick::Kind::Bottle) {
    if (under.kind != Pick::Kind::Bottle || under.node != held_.node) return;
    simulation_.lamps.at(under.node).stir(under.local, under.local - held_.local);
    held_ = under;
  } else if (pressed_ == MouseButton::Middle) {
    camera_.pan(pointer_ - from, *renderScene_);
  } else if (held_.kind == Pick::Kind::Nothing) {
    camera_.orbit(pointer_ - from, *renderScene_);
  }
}

void World::release() {
  for (auto& [name, pane] : simulation_.panes) pane.endStroke();
  pressed_.reset();
  held_ = {};
}

/// Tests the way in small steps, to break the stroke where it leaves the glass or passes behind something.
void World::wipeAlong(vec2 from, vec2 to, bool palm) {
  constexpr float kStep = 0.002F;
  const int steps = 1 + static_cast<int>(glm::distance(from, to) / kStep);
  Pick last = pickForPointer(from);
  for (int step = 1; step <= steps; ++step) {
    Pick next = pickForPointer(glm::mix(from, to, ratio(step, steps)));
    const bool samePane = last.kind == next.kind && last.node == next.node;
    if (last.kind == Pick::Kind::Glass && !samePane) {
      paneNamed(last.node).wipeTo(last.local, palm);
      paneNamed(last.node).endStroke();
    }
    if (next.kind == Pick::Kind::Glass && (!samePane || step == steps)) paneNamed(next.node).wipeTo(next.local, palm);
    last = std::move(next);
  }
}

void World::pushButton(const std::string& name) {
  buttons_[name].pressedFor = kDipTicks;
  const Node* lamp = scene_.find(scene_.named(name).placement.parent);
  if (lamp == nullptr || lamp->as<LampParams>() == nullptr) return;
  const std::vector<std::string> schemes = scene_.namesOfType("scheme");
  const std::size_t current = std::ranges::find(schemes, lamp->as<LampParams>()->scheme) - schemes.begin();
  apply({{lamp->name, "scheme", schemes[(current + 1) % schemes.size()]}});
}

void World::breatheAtPointer() {
  const Pick under = pickForPointer(pointer_);
  for (auto& [name, pane] : simulation_.panes) {
    pane.breathe(breathing_ && under.node == name ? std::optional(vec2(under.local)) : std::nullopt);
  }
}

void World::animateButtons(Ticks ticks) {
  for (auto& [name, button] : buttons_) {
    button.lit = std::clamp<Ticks>(button.lit + (name == hovered_ ? ticks : -ticks), 0, kLightingTicks);
    button.pressedFor = std::max<Ticks>(button.pressedFor - ticks, 0);
  }
}

bool World::buttonsAtRest() const {
  return std::ranges::all_of(buttons_, [&](const auto& entry) {
    return entry.second.pressedFor == 0 && entry.second.lit == (entry.first == hovered_ ? kLightingTicks : 0);
  });
}

ButtonStates World::buttonStates() const {
  ButtonStates looks;
  for (const auto& [name, button] : buttons_) {
    const vec2 look(ratio(button.lit, kLightingTicks),
                    glm::smoothstep(0.0F, 0.6F, ratio(button.pressedFor, kDipTicks)));
    if (look != vec2(0)) looks[name] = look;
  }
  return looks;
}

}  // namespace glowroom
