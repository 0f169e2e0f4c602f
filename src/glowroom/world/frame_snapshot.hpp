// All that a renderer reads of a world.
#pragma once

#include "glowroom/world/world.hpp"

namespace glowroom {

struct PosedEffect : PlacedEffect {
  Pose pose;
};

struct FrameSnapshot {
  /// The city's lights repeat after this long, which keeps the time that shaders see small.
  static constexpr Ticks kCityPeriod = 600 * kTicksPerSecond;

  explicit FrameSnapshot(const World& world);

  /// For each of the render scene's emitters.
  [[nodiscard]] std::vector<Emission> emissions() const;

  std::shared_ptr<const RenderScene> renderScene;
  std::vector<PosedEffect> effects;
  Lens lens;
  bool cameraMoving;
  Display display;
  ButtonStates buttons;
  float cityPhase = 0;  ///< from 0 to 1 over `cityPeriod`
  float cityPeriod = 0;
};

}  // namespace glowroom
