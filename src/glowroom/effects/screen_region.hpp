// Where on the screen a pass has work to do.
#pragma once

#include "glowroom/effects/frame.hpp"

namespace glowroom {

/// Left, bottom, right and top of the pixels that a box may cover; left >= right if none.
inline ivec4 screenRegion(const Frame& frame, const Bounds& box, const mat4& worldFromLocal) {
  const vec4 extent = screenExtent(box, frame.clipFromWorld() * worldFromLocal) * vec4(frame.size, frame.size);
  return {glm::floor(vec2(extent)), glm::ceil(vec2(extent.z, extent.w))};
}

/// How many whole blocks it takes to cover a size.
inline ivec2 blocksOver(ivec2 size, int block) { return (size + block - 1) / block; }

}  // namespace glowroom
