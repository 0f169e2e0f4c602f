// A picture in memory.
#pragma once

#include <cstdint>
#include <vector>

#include "glowroom/core/color.hpp"

namespace glowroom {

/// Rows run from the top down. Exactly one of `bytes` and `radiance` is filled.
struct Image {
  ivec2 size{0};
  std::vector<std::uint8_t> bytes;  ///< sRGB with alpha, four to a pixel
  std::vector<float> radiance;      ///< linear RGB, three to a pixel

  [[nodiscard]] bool highRange() const { return !radiance.empty(); }
  [[nodiscard]] std::size_t pixels() const { return static_cast<std::size_t>(size.x) * size.y; }

  /// The numbers as stored, with bytes scaled to run from 0 to 1.
  [[nodiscard]] vec3 stored(std::size_t pixel) const {
    if (highRange()) return {radiance[3 * pixel], radiance[3 * pixel + 1], radiance[3 * pixel + 2]};
    return vec3(bytes[4 * pixel], bytes[4 * pixel + 1], bytes[4 * pixel + 2]) / 255.0F;
  }

  /// In linear light, from a few thousand pixels.
  [[nodiscard]] vec3 meanColor() const {
    vec4 sum(0);
    for (std::size_t i = 0; i < pixels(); i += pixels() / 4099 + 1) {
      sum += vec4(highRange() ? stored(i) : Color::fromSrgb(vec4(stored(i), 1)).linear(), 1);
    }
    return vec3(sum) / sum.w;
  }
};

}  // namespace glowroom
