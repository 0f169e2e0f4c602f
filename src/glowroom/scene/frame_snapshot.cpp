#include "glowroom/scene/frame_snapshot.hpp"

namespace glowroom {

FrameSnapshot::FrameSnapshot(const World& world)
    : renderScene(world.renderScene()),
      lens(world.lens()),
      cameraMoving(world.camera().moving()),
      display(world.scene().display()),
      buttons(world.buttonStates()),
      cityPhase(ratio(world.simulation().time % kCityPeriod, kCityPeriod)),
      cityPeriod(static_cast<float>(toSeconds(kCityPeriod))) {
  for (const PlacedLamp& lamp : renderScene->lamps) lamps.push_back(world.simulation().lamps.at(lamp.node).pose());
  for (const PlacedPane& pane : renderScene->panes) panes.push_back(world.simulation().panes.at(pane.node).pose());
}

Loop::Loop(const World& start, Ticks length)
    : lap_(start),
      after_(start),
      start_(start.now()),
      length_(length),
      morphTicks_(std::min(length / 2, 12 * kTicksPerSecond)) {
  after_.advanceTo(start_ + length);
  for (auto& [name, pane] : lap_.simulation().panes) {
    if (after_.simulation().panes.contains(name)) pane.inheritStrokes(after_.simulation().panes.at(name));
  }
  // Shapes are paired as they stand half way through the morph, where a poor pair would show most.
  Simulation early = lap_.simulation();
  Simulation late = after_.simulation();
  early.advance(morphTicks_ / 2, 0);
  late.advance(morphTicks_ / 2, 0);
  for (const auto& [name, lamp] : early.lamps) {
    if (late.lamps.contains(name)) pairings_[name] = lamp.pose().pairWith(late.lamps.at(name).pose());
  }
}

FrameSnapshot Loop::at(Ticks offset) {
  lap_.advanceTo(start_ + offset);
  FrameSnapshot snapshot(lap_);
  snapshot.cityPhase = ratio(offset % length_, length_);
  snapshot.cityPeriod = static_cast<float>(toSeconds(length_));
  if (offset >= morphTicks_) return snapshot;

  after_.advanceTo(start_ + length_ + offset);
  const Simulation& later = after_.simulation();
  const float t = glm::smoothstep(0.0F, 1.0F, ratio(offset, morphTicks_));
  for (std::size_t i = 0; i < snapshot.lamps.size(); ++i) {
    const std::string& name = snapshot.renderScene->lamps[i].node;
    if (later.lamps.contains(name))
      snapshot.lamps[i] = snapshot.lamps[i].morphedFrom(later.lamps.at(name).pose(), pairings_[name], t);
  }
  for (std::size_t i = 0; i < snapshot.panes.size(); ++i) {
    const std::string& name = snapshot.renderScene->panes[i].node;
    if (later.panes.contains(name)) snapshot.panes[i].morphFrom(later.panes.at(name).pose(), t);
  }
  return snapshot;
}

}  // namespace glowroom
