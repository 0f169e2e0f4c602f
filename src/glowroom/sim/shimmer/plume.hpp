// The flow in a rising column at one instant: waves and vortices, which bend ribbons of hot air.
//
// Nothing is integrated. Each part goes round a cycle of its own as the air rises, so the flow is a function of the
// cycles' phases. That makes any time as cheap to reach as the next frame, and a loop a matter of blending phases.
#pragma once

#include "glowroom/sim/shimmer/shimmer_params.hpp"

namespace glowroom {

struct Plume {
  static constexpr int kWaves = 6;
  static constexpr int kVortices = 5;
  static constexpr int kRibbons = 8;
  enum VortexCycle { Rise, Swing, VortexCycles };
  enum RibbonCycle { Wander, Heading, LongPuff, ShortPuff, RibbonCycles };
  static constexpr int kCycles = kWaves + VortexCycles * kVortices + RibbonCycles * kRibbons;

  /// In turns, from 0 to 1.
  using Phases = std::array<double, kCycles>;

  /// Moves a point p by `displacement` x sin(dot(`wavevector`, p) - `phase`).
  struct Wave {
    vec3 wavevector;
    vec3 displacement;
    float phase;
  };

  /// Turns what is near a level line about that line.
  struct Vortex {
    vec3 centre;
    vec3 axis;
    float angle;
    float radius;
  };

  /// A sheet of hot air, which rises from a short line on the surface.
  struct Ribbon {
    vec2 root;
    float heading;         ///< of that line, in radians
    vec2 puffWavenumbers;  ///< two waves that travel up it, and part it into puffs
    vec2 puffPhases;
  };

  Plume(const ShimmerParams& params, std::uint32_t seed, const Phases& phases);

  /// How far the air rises in one turn of a cycle.
  static float cycleLength(const ShimmerParams& params, std::uint32_t seed, int cycle);
  /// Of all that the plume can show.
  static Bounds bounds(const ShimmerParams& params);
  /// `curlSize`, within what the ribbons' meshes can follow.
  static float curlSize(const ShimmerParams& params);

  std::array<Wave, kWaves> waves{};
  std::array<Vortex, kVortices> vortices{};
  std::array<Ribbon, kRibbons> ribbons{};
};

}  // namespace glowroom
