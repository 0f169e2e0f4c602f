// A made-up city. Its origin is at the viewer, high above the streets; the window looks towards -z.
#pragma once

#include <vector>

#include "glowroom/core/math.hpp"

namespace glowroom {

struct Building {
  static constexpr int kSectors = 36;

  vec3 min{0};  ///< corners, along the street grid
  vec3 max{0};
  float seed = 0;
  float offices = 0;  ///< 0 for homes, 1 for an office tower
  float turn = 0;     ///< about its own middle, in radians from the street grid

  /// Which slice of the city it stands in, counted round from +z towards +x.
  [[nodiscard]] int sector() const {
    return static_cast<int>(kSectors * (1 + std::atan2(min.x + max.x, min.z + max.z) / kTau)) % kSectors;
  }
};

struct CityLight {
  enum Kind { Steady, Twinkling, Car, Beacon, Snow };

  vec3 position{0};
  float kind = Steady;
  vec3 velocity{0};
  float seed = 0;
  vec3 color{0};  ///< its brightness as a spot a milliradian across
};

struct City {
  static constexpr float kGround = -135;
  static constexpr float kGridAngle = 0.5F;  ///< of the streets, from the window's axis
  static constexpr float kBlock = 104;
  static constexpr int kFlakes = 2200;  ///< the last of the moving lights

  City();

  std::vector<vec4> boulevards;     ///< x and z of each end
  std::vector<Building> buildings;  ///< by sector, and then nearest first
  std::vector<CityLight> steadyLights;
  std::vector<CityLight> movingLights;
};

}  // namespace glowroom
