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
  bool hasAlpha = false;            ///< some pixel is not opaque

  [[nodiscard]] bool highRange() const { return !radiance.empty(); }
  [[nodiscard]] std::size_t pixels() const { return static_cast<std::size_t>(size.x) * size.y; }
  [[nodiscard]] bool valid() const {
    return size.x > 0 && size.y > 0 && (highRange() ? radiance.size() == 3 * pixels() : bytes.size() == 4 * pixels());
  }

  /// The numbers as stored, with bytes scaled to run from 0 to 1.
  [[nodiscard]] vec3 stored(std::size_t pixel) const {
    if (highRange()) return {radiance[3 * pixel], radiance[3 * pixel + 1], radiance[3 * pixel + 2]};
    return vec3(bytes[4 * pixel], bytes[4 * pixel + 1], bytes[4 * pixel + 2]) / 255.0F;
  }

  [[nodiscard]] float alpha(std::size_t pixel) const { return highRange() ? 1 : ratio(bytes[4 * pixel + 3], 255); }
  /// `uv` runs from 0 to 1, from the top left.
  [[nodiscard]] std::size_t pixelAt(vec2 uv) const {
    const ivec2 place = glm::min(ivec2(uv * vec2(size)), size - 1);
    return static_cast<std::size_t>(place.y) * size.x + place.x;
  }

  /// The mean of `measure` over a few thousand pixels, each given in linear light with its alpha. They are from
  /// a band across the middle, `band` of the height high.
  template <class Measure>
  [[nodiscard]] auto mean(const Measure& measure, float band = 1) const {
    constexpr int kSamples = 4096;
    decltype(measure(vec4())) sum(0);
    for (int i = 0; i < kSamples; ++i) {
      // Steps of the golden ratio line up with no pattern in the picture.
      const std::size_t pixel =
          pixelAt({glm::fract(i * std::numbers::phi), 0.5F + band * (ratio(2 * i + 1, 2 * kSamples) - 0.5F)});
      sum +=
          measure(vec4(highRange() ? stored(pixel) : Color::fromSrgb(vec4(stored(pixel), 1)).linear(), alpha(pixel)));
    }
    return sum / float{kSamples};
  }
  [[nodiscard]] vec4 meanColor() const {
    return mean([](vec4 color) { return color; });
  }
};

}  // namespace glowroom
