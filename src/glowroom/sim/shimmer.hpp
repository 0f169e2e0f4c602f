// One column of rising hot air as time passes. It holds no GL; ShimmerEffect draws its pose.
#pragma once

#include "glowroom/core/ticks.hpp"
#include "glowroom/sim/shimmer/plume.hpp"

namespace glowroom {

/// All that it takes to draw a shimmer at one instant.
struct ShimmerPose {
  ShimmerParams params;
  std::uint32_t seed = 1;
  Plume::Phases phases{};

  [[nodiscard]] Plume plume() const { return {params, seed, phases}; }
  /// Part of the way from `from` to this pose. Each cycle runs a little fast or slow, to make up the difference.
  [[nodiscard]] ShimmerPose morphedFrom(const ShimmerPose& from, float t) const;
};

class Shimmer {
 public:
  /// Here and in configure(), a parameter out of its range throws InputError, and then nothing has changed.
  explicit Shimmer(const ShimmerParams& params = {}, std::uint32_t seed = 1);

  void configure(const ShimmerParams& params);
  void advance(Ticks ticks) { ticks_ += ticks; }

  [[nodiscard]] ShimmerPose pose() const;
  [[nodiscard]] const ShimmerParams& params() const { return start_.params; }

 private:
  ShimmerPose start_;  ///< when the parameters last changed, so that a change of speed or size makes no jump
  Ticks ticks_ = 0;    ///< since then
};

/// One node of a file saved by the viewer, or of a built-in scene or preset, with the viewer's seed. Throws InputError.
Shimmer loadShimmer(const std::string& pathOrName, std::string_view node = "mug_vapour");

}  // namespace glowroom
