// Where on the screen a pass has work to do.
#pragma once

#include "glowroom/core/math.hpp"

namespace glowroom {

/// Left, bottom, right and top of the pixels that a box may cover; left >= right if none.
inline ivec4 screenRegion(ivec2 size, const Bounds& box, const mat4& clipFromLocal) {
  const vec4 extent = screenExtent(box, clipFromLocal) * vec4(size, size);
  return {glm::floor(vec2(extent)), glm::ceil(vec2(extent.z, extent.w))};
}

inline ivec4 grown(ivec4 region, int by) { return region + ivec4(-by, -by, by, by); }

/// How many whole blocks it takes to cover a size.
inline ivec2 blocksOver(ivec2 size, int block) { return (size + block - 1) / block; }

/// The blocks that a region touches, as a region. Nothing left of or below the picture counts.
inline ivec4 blocksTouched(ivec4 region, int block) {
  region = glm::max(region, 0);
  return {ivec2(region) / block, blocksOver({region.z, region.w}, block)};
}

}  // namespace glowroom
