// A camera as one drawing of the room needs it.
#pragma once

#include <glm/gtc/matrix_transform.hpp>

#include "glowroom/world/camera.hpp"

namespace glowroom {

struct View {
  Lens lens;
  ivec2 size{0};
  vec4 clipPlane{0, 0, 0, 1};  ///< only the world on the positive side of this plane is drawn: for mirrors

  bool operator==(const View&) const = default;
  [[nodiscard]] mat4 clipFromWorld() const { return lens.projection() * lens.view; }
  /// From (x, y, 1), with x and y from -1 to 1 over the picture, to a direction in the world.
  [[nodiscard]] mat3 rayFromScreen() const {
    return glm::transpose(mat3(lens.view)) * mat3(glm::scale(mat4(1), vec3(lens.halfExtent, -1)));
  }
  [[nodiscard]] bool mirrored() const { return glm::determinant(lens.view) < 0; }
  [[nodiscard]] bool keeps(vec3 point) const { return glm::dot(clipPlane, vec4(point, 1)) > 0; }
  [[nodiscard]] float pixelAngle() const { return 2 * lens.halfExtent.y / static_cast<float>(size.y); }
};

}  // namespace glowroom
