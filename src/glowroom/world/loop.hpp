// Plays a stretch of a world so that its last frame leads into its first.
//
// The lap starts as what would follow its own end, and each effect blends its poses from that into the real start.
// Poses are blended, and not pictures, so nothing is seen twice.
#pragma once

#include "glowroom/world/frame_snapshot.hpp"

namespace glowroom {

class Loop {
 public:
  Loop(const World& start, Ticks length);

  /// `offset` is from the start of the lap, and may not go back.
  FrameSnapshot at(Ticks offset);
  /// As it stood at the last call of at().
  [[nodiscard]] const World& world() const { return lap_; }

 private:
  World lap_;
  World nextLap_;
  Ticks start_;
  Ticks length_;
  Ticks blendTicks_;
  std::map<std::pair<std::string, const EffectType*>, PoseBlend> blends_;
};

}  // namespace glowroom
