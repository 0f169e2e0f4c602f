#include "glowroom/world/pointer.hpp"

#include <utility>

namespace glowroom {

Pick Pointer::pick(vec2 point, const Targets& targets) const {
  const Lens lens = Lens::of(recordedCamera_.value_or(targets.camera.state(targets.aspect)), targets.aspect);
  return pickAlong(lens.rayThrough(point), targets.layout, targets.simulation);
}

Pick Pointer::handle(const Event& event, const Targets& targets) {
  if (event.kind == Event::Kind::Down) release(targets.simulation);
  const vec2 from = std::exchange(point_, event.point);
  recordedCamera_ = event.camera;
  Pick under = pick(point_, targets);
  if (breathing_) aimBreath(targets);
  if (pressed_ && from != point_) drag(from, under, event.palm, targets);

  if (event.kind == Event::Kind::Up) release(targets.simulation);
  if (event.kind == Event::Kind::Down) {
    pressed_ = event.button;
    if (event.button == MouseButton::Left && under.kind != Pick::Kind::Thing) held_ = under;
    if (held_.gesture == Gesture::Stroke) targets.simulation.at(held_.node).strokeTo(held_.local, event.palm);
  }
  return under;
}

void Pointer::drag(vec2 from, const Pick& under, bool palm, const Targets& targets) {
  if (held_.gesture == Gesture::Stroke) {
    strokeAlong(from, palm, targets);
  } else if (held_.gesture == Gesture::Stir) {
    if (under.kind != Pick::Kind::Effect || under.node != held_.node) return;
    targets.simulation.at(under.node).stir(under.local, under.local - held_.local);
    held_ = under;
  } else if (pressed_ == MouseButton::Middle) {
    targets.camera.pan(point_ - from, *targets.layout.renderScene);
  } else if (held_.kind == Pick::Kind::Nothing) {
    targets.camera.orbit(point_ - from, *targets.layout.renderScene);
  }
}

/// Tests the way in small steps, to break the stroke where it leaves an effect or passes behind something.
void Pointer::strokeAlong(vec2 from, bool palm, const Targets& targets) const {
  constexpr float kStep = 0.002F;
  const int steps = 1 + static_cast<int>(glm::distance(from, point_) / kStep);
  Pick last = pick(from, targets);
  for (int step = 1; step <= steps; ++step) {
    Pick next = pick(glm::mix(from, point_, ratio(step, steps)), targets);
    const bool unbroken = last.kind == next.kind && last.node == next.node;
    if (last.gesture == Gesture::Stroke && !unbroken) {
      targets.simulation.at(last.node).strokeTo(last.local, palm);
      targets.simulation.at(last.node).endStroke();
    }
    if (next.gesture == Gesture::Stroke && (!unbroken || step == steps)) {
      targets.simulation.at(next.node).strokeTo(next.local, palm);
    }
    last = std::move(next);
  }
}

void Pointer::release(Simulation& simulation) {
  simulation.endStrokes();
  pressed_.reset();
  held_ = {};
}

void Pointer::setBreathing(bool on, const Targets& targets) {
  breathing_ = on;
  aimBreath(targets);
}

void Pointer::aimBreath(const Targets& targets) const {
  const Pick under = breathing_ ? pick(point_, targets) : Pick{};
  targets.simulation.forEach([&](const std::string& node, EffectInstance& effect) {
    effect.breathe(under.kind == Pick::Kind::Effect && under.node == node ? std::optional(under.local) : std::nullopt);
  });
}

}  // namespace glowroom
