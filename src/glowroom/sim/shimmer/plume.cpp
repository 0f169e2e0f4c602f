#include "glowroom/sim/shimmer/plume.hpp"

#include "glowroom/core/random.hpp"

namespace glowroom {
namespace {

// Lengths here are in curl sizes.

struct WaveShape {
  float length;  ///< along y
  float amplitude;
  float tilt;  ///< radians by which its crests lean from level; a leaning wave also folds a sheet across its width
};

/// From fine ripples to the slow sway of the whole column. In that order, the large ones carry the small ones along.
constexpr std::array<WaveShape, Plume::kWaves> kWaveShapes{{{1.3F, 0.07F, 0.9F},
                                                            {1.9F, 0.15F, 0.7F},
                                                            {2.7F, 0.2F, 0.9F},
                                                            {3.9F, 0.3F, 0.5F},
                                                            {7.3F, 0.42F, 0},
                                                            {12.1F, 0.5F, 0}}};

constexpr float kVortexRise = 1.45F;  // heights in one cycle: it must be clear of the top when it starts again
constexpr float kVortexTurn = 6;      // radians, at the top
constexpr float kVortexRadius = 0.7F;
constexpr float kVortexOffset = 0.45F;  // from the axis, in radii of the hot surface
// In heights: a vortex winds up as it rises, and unwinds once it is past the top.
constexpr float kWindFrom = 0.05F, kWindTo = 0.8F, kUnwindFrom = 1.1F;

constexpr std::array<float, Plume::RibbonCycles> kRibbonCycleLengths{23, 41, 6.5F, 2.9F};
constexpr float kSwingLength = 37;

constexpr int kFirstVortexCycle = Plume::kWaves;
constexpr int kFirstRibbonCycle = kFirstVortexCycle + Plume::VortexCycles * Plume::kVortices;

constexpr float kGoldenAngle = 2.39996F;  // spreads any number of directions evenly

vec3 levelDirection(float angle) { return {std::cos(angle), 0, std::sin(angle)}; }

}  // namespace

float Plume::curlSize(const ShimmerParams& params) {
  return std::clamp(params.curlSize, params.height / 12, params.height / 2);
}

Bounds Plume::bounds(const ShimmerParams& params) {
  constexpr float kSpread = 0.85F;  // past the hot surface, at full curl
  const float reach = params.radius + kSpread * params.curl * curlSize(params);
  return {{-reach, 0, -reach}, {reach, params.height, reach}};
}

float Plume::cycleLength(const ShimmerParams& params, std::uint32_t seed, int cycle) {
  // No two are alike, so the whole never repeats.
  const float jitter = 1 + 0.25F * unitFloat(hash(seed, cycle));
  const float size = curlSize(params) * jitter;
  if (cycle < kFirstVortexCycle) return kWaveShapes.at(cycle).length * size;
  if (cycle >= kFirstRibbonCycle) return kRibbonCycleLengths.at((cycle - kFirstRibbonCycle) % RibbonCycles) * size;
  return (cycle - kFirstVortexCycle) % VortexCycles == Rise ? kVortexRise * params.height * jitter
                                                            : kSwingLength * size;
}

Plume::Plume(const ShimmerParams& params, std::uint32_t seed, const Phases& phases) {
  const float size = curlSize(params);
  const auto angle = [&](int cycle) { return kTau * static_cast<float>(phases.at(cycle)); };
  const auto wavenumber = [&](int cycle) { return kTau / cycleLength(params, seed, cycle); };
  const vec3 up(0, 1, 0);

  for (int i = 0; i < kWaves; ++i) {
    const WaveShape& shape = kWaveShapes.at(i);
    const vec3 side = levelDirection(kGoldenAngle * static_cast<float>(i));
    // It moves the air along its crests, which keeps volumes. A level crest only sways the column; the more one leans,
    // the more it moves the air down its slope too, which folds the ribbons.
    const vec3 levelAlongCrest = glm::cross(up, side);
    const vec3 downCrest = std::cos(shape.tilt) * side - std::sin(shape.tilt) * up;
    const vec3 motion = std::cos(shape.tilt) * levelAlongCrest + std::sin(shape.tilt) * downCrest;
    waves.at(i) = {wavenumber(i) * (up + std::tan(shape.tilt) * side), params.curl * shape.amplitude * size * motion,
                   angle(i)};
  }

  for (int i = 0; i < kVortices; ++i) {
    const int first = kFirstVortexCycle + VortexCycles * i;
    const float y = static_cast<float>(phases.at(first + Rise)) * cycleLength(params, seed, first + Rise);
    const float age = y / params.height;
    // It rolls at the column's edge, where rising air rubs on still air: up on the inside, and down on the outside.
    const vec3 outward = levelDirection(angle(first + Swing));
    const float turn = params.curl * kVortexTurn * glm::smoothstep(kWindFrom, kWindTo, age) *
                       (1 - glm::smoothstep(kUnwindFrom, kVortexRise, age));
    vortices.at(i) = {kVortexOffset * params.radius * outward + y * up, glm::cross(up, outward), turn,
                      kVortexRadius * size};
  }

  for (int i = 0; i < kRibbons; ++i) {
    constexpr float kRootRange = 0.68F;  // of the radius, so that only a ribbon's faint edge overhangs the surface
    const int first = kFirstRibbonCycle + RibbonCycles * i;
    const float bearing = kGoldenAngle * static_cast<float>(i) + std::sin(angle(first + Wander));
    ribbons.at(i) = {.root = kRootRange * params.radius * std::sqrt(ratio(i + 1, kRibbons)) *
                             vec2(std::cos(bearing), std::sin(bearing)),
                     .heading = angle(first + Heading),
                     .puffWavenumbers = {wavenumber(first + LongPuff), wavenumber(first + ShortPuff)},
                     .puffPhases = {angle(first + LongPuff), angle(first + ShortPuff)}};
  }
}

}  // namespace glowroom
