// The pieces that wax is made of.
#pragma once

#include "glowroom/core/math.hpp"

namespace glowroom {

/// A sphere, which may be stretched along y and drawn out into a tapering tail: a ball, a pancake, a teardrop.
/// A radius may be negative; a shape shrunk by more than the blend width has no effect at all.
struct WaxShape {
  vec3 centre{0};
  float radius = 0;
  vec3 tail{0};  ///< from the centre to the centre of the tail's tip
  float tailRadius = 0;
  float stretch = 1;  ///< height over width, at the same volume

  [[nodiscard]] bool isSphere() const { return tail == vec3(0) && stretch == 1; }

  /// How long the sphere's axes are, per unit of radius.
  [[nodiscard]] vec3 axes() const {
    const float across = 1 / std::cbrt(stretch);
    return {across, across * stretch, across};
  }

  [[nodiscard]] WaxShape mixed(const WaxShape& other, float t) const {
    return {glm::mix(centre, other.centre, t), glm::mix(radius, other.radius, t), glm::mix(tail, other.tail, t),
            glm::mix(tailRadius, other.tailRadius, t), glm::mix(stretch, other.stretch, t)};
  }
};

constexpr float sphereVolume(float radius) { return 4 * kPi / 3 * cube(radius); }
inline float sphereRadius(float volume) { return std::cbrt(volume * 3 / (4 * kPi)); }

}  // namespace glowroom
