#include "glowroom/world/loop.hpp"

namespace glowroom {

Loop::Loop(const World& start, Ticks length)
    : lap_(start),
      nextLap_(start),
      start_(start.now()),
      length_(length),
      blendTicks_(std::min(length / 2, 12 * kTicksPerSecond)) {
  nextLap_.advanceTo(start_ + length);
  lap_.simulation().forEach([&](const std::string& node, EffectInstance& effect) {
    if (const auto* later = lap_.simulation().counterpartIn(nextLap_.simulation(), node)) effect.startLap(*later);
  });
  // A blend is planned as things stand half way through it, where a poor one would show most.
  Simulation early = lap_.simulation();
  Simulation late = nextLap_.simulation();
  early.advance(blendTicks_ / 2, 0);
  late.advance(blendTicks_ / 2, 0);
  early.forEach([&](const std::string& node, const EffectInstance& effect) {
    const EffectType* type = start.scene().named(node).type->effect;
    if (const auto* later = early.counterpartIn(late, node)) blends_[{node, type}] = effect.loopBlend(*later);
  });
}

FrameSnapshot Loop::at(Ticks offset) {
  lap_.advanceTo(start_ + offset);
  FrameSnapshot snapshot(lap_);
  snapshot.cityPhase = ratio(offset % length_, length_);
  snapshot.cityPeriod = static_cast<float>(toSeconds(length_));
  if (offset >= blendTicks_) return snapshot;

  nextLap_.advanceTo(start_ + length_ + offset);
  const float t = glm::smoothstep(0.0F, 1.0F, ratio(offset, blendTicks_));
  for (PosedEffect& effect : snapshot.effects) {
    const PoseBlend& blend = blends_[{effect.node, effect.type}];
    const EffectInstance* later = lap_.simulation().counterpartIn(nextLap_.simulation(), effect.node);
    if (blend && later != nullptr) effect.pose = blend(later->pose(), effect.pose, t);
  }
  return snapshot;
}

}  // namespace glowroom
