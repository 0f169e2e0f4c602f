// A grid round a model, whose points hold its baked light.
//
// A model cannot be laid out flat as a built-in shape is: wherever it was cut, its light would show a seam. Instead
// each point of its surface reads the grid a little way out along its normal, which also keeps a thin wall's sides
// apart.
#pragma once

#include "glowroom/core/math.hpp"

namespace glowroom {

struct LightVolume {
  static constexpr float kNormalOffset = 1.5F;  ///< in cells

  vec3 origin{0};
  float cell = 0;
  ivec3 size{0};

  bool operator==(const LightVolume&) const = default;

  /// The finest grid, within reason, of about that many points. `bounds` must be 1 long at its longest.
  static LightVolume around(const Bounds& bounds, std::size_t maxPoints) {
    constexpr int kMargin = 2;  // more than the normal offset
    LightVolume volume;
    for (int cells = 64; cells > 0 && (volume.cell == 0 || volume.points() > maxPoints); --cells) {
      volume.cell = ratio(1, cells);
      volume.origin = bounds.min - kMargin * volume.cell;
      volume.size = ivec3(glm::ceil(bounds.size() / volume.cell)) + 2 * kMargin + 1;
    }
    return volume;
  }

  [[nodiscard]] std::size_t points() const { return static_cast<std::size_t>(size.x) * size.y * size.z; }
  /// Where in the grid a point of the surface reads its light, as in room/model.frag.
  [[nodiscard]] vec3 placeOf(vec3 position, vec3 normal) const {
    return (position - origin) / cell + kNormalOffset * normal;
  }
};

}  // namespace glowroom
