// A camera as one drawing of the room needs it.
#pragma once

#include <glm/gtc/matrix_transform.hpp>

#include "glowroom/world/camera.hpp"
#include "lens/focus.h"

namespace glowroom {

struct View {
  Lens lens;
  ivec2 size{0};
  float defocus = 0;           ///< see Display
  vec4 clipPlane{0, 0, 0, 1};  ///< only the world on the positive side of this plane is drawn: for mirrors
  ivec4 region{0};             ///< the pixels that are needed, as in gl::PassState
  int scale = 1;               ///< pixels of the frame to one of its own

  bool operator==(const View&) const = default;
  [[nodiscard]] mat4 clipFromWorld() const { return lens.projection() * lens.view; }
  /// From (x, y, 1), with x and y from -1 to 1 over the picture, to a direction in the world.
  [[nodiscard]] mat3 rayFromScreen() const {
    return glm::transpose(mat3(lens.view)) * mat3(glm::scale(mat4(1), vec3(lens.halfExtent, -1)));
  }
  [[nodiscard]] bool mirrored() const { return glm::determinant(lens.view) < 0; }
  [[nodiscard]] bool keeps(vec3 point) const { return glm::dot(clipPlane, vec4(point, 1)) > 0; }
  [[nodiscard]] float pixelAngle() const { return 2 * lens.halfExtent.y / static_cast<float>(size.y); }

  /// False if no part of the box can show.
  [[nodiscard]] bool mayShow(const Bounds& box, const mat4& worldFromBox) const;
  /// The same view with that many pixels to a texel.
  [[nodiscard]] View reduced(int factor) const;
  /// As a mirror in the plane z = 0 of some space shows it.
  [[nodiscard]] View reflectedIn(const mat4& worldFromMirror) const;
  /// The window depth of the plane z = 0 of some space is dot(this, (u, v, 1)), with u and v from 0 to 1.
  [[nodiscard]] vec3 depthOfPlane(const mat4& worldFromPlane) const;
  [[nodiscard]] glsl::lens::Focus focus() const;
};

}  // namespace glowroom
