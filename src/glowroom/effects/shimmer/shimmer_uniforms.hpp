// Turns a shimmer's pose and the host's camera into what its shaders take: see shaders/shimmer/inputs.h and bindings.h.
#pragma once

#include "glowroom/effects/common/screen_region.hpp"
#include "glowroom/effects/shimmer_effect.hpp"
#include "shimmer/bindings.h"

namespace glowroom {

/// One shimmer as one camera sees it.
struct ShimmerShot {
  const Frame& frame;
  const ShimmerPose& pose;
  const mat4& worldFromShimmer;
  const Surroundings& surroundings;
  const ShimmerView view;

  /// The column is round, so its box is turned to face the eye, which makes it as narrow as it can be.
  const mat4 clipFromBox = frame.clipFromWorld() * worldFromShimmer * turnToEye();
  const ivec4 region = screenRegion(frame.size, Plume::bounds(pose.params), clipFromBox);

  [[nodiscard]] mat4 turnToEye() const;
  /// Vapour is soft, so the ribbons are drawn smaller than the frame: this many pixels to a texel.
  [[nodiscard]] int pixelsPerTexel() const;
  [[nodiscard]] ivec2 texels() const { return blocksOver(ivec2(region.z, region.w) - ivec2(region), pixelsPerTexel()); }
  /// No pixel looks farther aside than this.
  [[nodiscard]] float maxShift() const;
  /// The region, and as much round it as refraction can reach.
  [[nodiscard]] ivec4 copied() const;
};

/// The sizes are those of the textures that hold the ribbons' sums and the copy.
glsl::shimmer::ShimmerUniforms shimmerUniforms(const ShimmerShot& shot, ivec2 sumsSize, ivec2 copySize);

}  // namespace glowroom
