// Seeded random numbers and noise that are the same with every compiler and library.
#pragma once

#include <cstdint>
#include <string_view>

#include "glowroom/core/math.hpp"

namespace glowroom {

/// Scrambles the bits of `x`. The multipliers are Chris Wellons' "lowbias32".
constexpr std::uint32_t hash(std::uint32_t x) {
  x = (x ^ (x >> 16)) * 0x7feb352dU;
  x = (x ^ (x >> 15)) * 0x846ca68bU;
  return x ^ (x >> 16);
}
constexpr std::uint32_t hash(std::uint32_t a, std::uint32_t b) { return hash(a + hash(b + 0x9e3779b9U)); }
constexpr std::uint32_t hash(std::string_view text, std::uint32_t seed) {
  for (const char letter : text) seed = hash(seed, static_cast<unsigned char>(letter));
  return seed;
}

/// The seed for one node's effect, so that no two in a scene move alike.
constexpr std::uint32_t effectSeed(std::string_view node, int sceneSeed) { return hash(node, sceneSeed); }

/// From 0 up to, but not including, 1.
constexpr float unitFloat(std::uint32_t bits) { return static_cast<float>(bits >> 8) * 0x1p-24F; }

class Random {
 public:
  explicit Random(std::uint32_t seed) : state_(std::uint64_t{hash(seed)} << 32) {}

  float unit() {
    ++state_;
    return unitFloat(hash(static_cast<std::uint32_t>(state_), static_cast<std::uint32_t>(state_ >> 32)));
  }
  float between(float min, float max) { return min + (max - min) * unit(); }
  bool chance(float probability) { return unit() < probability; }
  std::size_t index(std::size_t count) { return static_cast<std::size_t>(unit() * static_cast<float>(count)); }
  vec2 inDisc() {
    const float radius = std::sqrt(unit());
    const float angle = kTau * unit();
    return radius * vec2(std::cos(angle), std::sin(angle));
  }

 private:
  std::uint64_t state_;
};

/// Smooth noise from 0 to 1, with one feature per unit.
inline float valueNoise(vec2 point, std::uint32_t seed) {
  const ivec2 cell(glm::floor(point));
  const vec2 blend = glm::smoothstep(vec2(0), vec2(1), point - vec2(cell));
  const auto corner = [&](int x, int y) { return unitFloat(hash(cell.x + x, seed + cell.y + y)); };
  return glm::mix(glm::mix(corner(0, 0), corner(1, 0), blend.x), glm::mix(corner(0, 1), corner(1, 1), blend.x),
                  blend.y);
}

}  // namespace glowroom
