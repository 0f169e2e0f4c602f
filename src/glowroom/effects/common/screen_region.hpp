// Where on the screen a pass has work to do.
#pragma once

#include "glowroom/effects/frame.hpp"

namespace glowroom {

/// Left, bottom, right and top of the pixels that a box may cover; left >= right if none.
inline ivec4 screenRegion(ivec2 size, const Bounds& box, const mat4& clipFromLocal) {
  const vec4 extent = screenExtent(box, clipFromLocal) * vec4(size, size);
  return {glm::floor(vec2(extent)), glm::ceil(vec2(extent.z, extent.w))};
}

inline ivec4 grown(ivec4 region, int by) { return region + ivec4(-by, -by, by, by); }

/// How many whole blocks it takes to cover a size.
inline ivec2 blocksOver(ivec2 size, int block) { return (size + block - 1) / block; }

/// The size for a scratch texture. It only grows, and in steps, so that a moving camera does not make it anew each
/// frame.
inline ivec2 grownToHold(ivec2 size, ivec2 needed) {
  constexpr int kStep = 32;
  return glm::max(size, kStep * blocksOver(needed, kStep));
}

/// From (x, y, 1) in pixels to a direction in the camera's space, whose z is -1.
inline mat3 viewFromPixel(const Frame& frame) {
  const vec2 perPixel = 2.0F / (vec2(frame.size) * vec2(frame.projection[0][0], frame.projection[1][1]));
  const vec2 corner = (vec2(frame.projection[2]) - 1.0F) * perPixel * vec2(frame.size) / 2.0F;
  return {perPixel.x, 0, 0, 0, perPixel.y, 0, corner.x, corner.y, -1};
}

/// The blocks that a region touches, as a region. Nothing left of or below the picture counts.
inline ivec4 blocksTouched(ivec4 region, int block) {
  region = glm::max(region, 0);
  return {ivec2(region) / block, blocksOver({region.z, region.w}, block)};
}

}  // namespace glowroom
