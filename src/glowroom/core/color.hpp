// Colours as users write them (sRGB bytes), and the way to linear light.
#pragma once

#include <cstdint>

#include "glowroom/core/math.hpp"

namespace glowroom {

inline float linearFromSrgb(float v) { return v <= 0.04045F ? v / 12.92F : std::pow((v + 0.055F) / 1.055F, 2.4F); }
inline float srgbFromLinear(float v) { return v <= 0.0031308F ? v * 12.92F : 1.055F * std::pow(v, 1 / 2.4F) - 0.055F; }
inline float luminance(vec3 linear) { return glm::dot(linear, vec3(0.2126F, 0.7152F, 0.0722F)); }

struct Color {
  std::uint32_t rgba = 0xffffffff;

  static constexpr Color rgb(std::uint32_t rgb) { return {rgb << 8 | 0xff}; }
  static Color fromSrgb(vec4 srgb) {
    const glm::uvec4 bytes(glm::round(glm::clamp(srgb, 0.0F, 1.0F) * 255.0F));
    return {bytes.r << 24 | bytes.g << 16 | bytes.b << 8 | bytes.a};
  }

  [[nodiscard]] vec4 srgb() const { return vec4(rgba >> 24, rgba >> 16 & 255, rgba >> 8 & 255, rgba & 255) / 255.0F; }
  [[nodiscard]] vec3 linear() const {
    const vec4 v = srgb();
    return {linearFromSrgb(v.r), linearFromSrgb(v.g), linearFromSrgb(v.b)};
  }
  [[nodiscard]] vec4 linearWithAlpha() const { return {linear(), srgb().a}; }
  bool operator==(const Color&) const = default;
};

}  // namespace glowroom
