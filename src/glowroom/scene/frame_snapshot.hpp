// All that a renderer reads of a world.
#pragma once

#include "glowroom/scene/world.hpp"

namespace glowroom {

struct FrameSnapshot {
  /// The city's lights repeat after this long, which keeps the time that shaders see small.
  static constexpr Ticks kCityPeriod = 600 * kTicksPerSecond;

  explicit FrameSnapshot(const World& world);

  std::shared_ptr<const RenderScene> renderScene;
  Lens lens;
  bool cameraMoving;
  Display display;
  ButtonStates buttons;
  std::vector<LampPose> lamps;  ///< in the render scene's order
  std::vector<PanePose> panes;
  float cityPhase = 0;  ///< from 0 to 1 over `cityPeriod`
  float cityPeriod = 0;
};

/// Plays a stretch of a world so that its last frame leads into its first.
///
/// The lap starts as what would follow its own end, and turns into the real start shape by shape and drop by drop.
/// There is only ever one wax and one set of drops, so nothing is seen twice.
class Loop {
 public:
  Loop(const World& start, Ticks length);

  /// `offset` is from the start of the lap, and may not go back.
  FrameSnapshot at(Ticks offset);
  /// As it stood at the last call of at().
  [[nodiscard]] const World& world() const { return lap_; }

 private:
  World lap_;
  World after_;
  Ticks start_;
  Ticks length_;
  Ticks morphTicks_;
  std::map<std::string, std::vector<std::size_t>> pairings_;
};

}  // namespace glowroom
