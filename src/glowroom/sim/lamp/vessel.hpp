// The bottle: the smooth intersection of two cones, cut off by the base and the cap.
#pragma once

#include <optional>

#include "glowroom/sim/lamp/lamp_params.hpp"

namespace glowroom {

class Vessel {
 public:
  static constexpr float kBottom = 0.135F;
  static constexpr float kTop = 0.38F;
  static constexpr float kHeight = kTop - kBottom;
  static constexpr float kLiquidTop = 0.367F;  ///< air above this, in the physical look

  explicit Vessel(const LampParams& params);

  /// Signed distance from a cone is dot(cone, (distance from the axis, y, 1)).
  vec3 upperCone;
  vec3 lowerCone;
  float blend;

  [[nodiscard]] float radiusAt(float y) const;
  [[nodiscard]] float widest() const;
  [[nodiscard]] float volumeBelow(float y) const;
  [[nodiscard]] float levelOf(float volume) const;
  [[nodiscard]] Bounds bounds() const;
  /// Points (radius, y) from bottom to top, closer together where the glass curves.
  [[nodiscard]] std::vector<vec2> profile() const;
  /// How far along the ray the bottle starts, to within a millimetre.
  [[nodiscard]] std::optional<float> intersect(const Ray& rayLocal) const;

 private:
  static constexpr int kSlices = 64;
  std::array<float, kSlices + 1> radii_{};
  std::array<float, kSlices + 1> volumes_{};
};

}  // namespace glowroom
