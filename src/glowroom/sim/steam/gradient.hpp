// G, the picture that says where steam grows first, with its noise mixed in.
#pragma once

#include "glowroom/core/image.hpp"
#include "glowroom/sim/steam/pane_params.hpp"

namespace glowroom {

struct Gradient {
  ivec2 size{0};
  std::vector<float> values;  ///< 0 to 1; rows run from the bottom up

  /// From `picture` if there is one, and otherwise the built-in gradient that the parameters name.
  Gradient(const PaneParams& params, const Image* picture, std::uint32_t seed);

  /// `uv` runs from 0 to 1 over the pane.
  [[nodiscard]] float at(vec2 uv) const {
    const ivec2 texel = glm::clamp(ivec2(uv * vec2(size)), ivec2(0), size - 1);
    return values[texel.y * size.x + texel.x];
  }
};

}  // namespace glowroom
