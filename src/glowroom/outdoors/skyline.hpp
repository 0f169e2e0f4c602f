// Which lights the buildings hide. The room is so small beside the city that this is the same from all of it.
#pragma once

#include <span>

#include "glowroom/outdoors/city.hpp"

namespace glowroom {

/// A table of the steepest slope from the eye to the top of any nearer building. Its columns go once round from +z,
/// which lies behind the window, towards +x. Its rows are distances, which double `kOctaves` times.
struct Skyline {
  static constexpr ivec2 kSize{2048, 96};
  static constexpr float kNearest = 100;
  static constexpr float kOctaves = 6.2F;

  static std::vector<float> of(std::span<const Building> buildings);
};

}  // namespace glowroom
