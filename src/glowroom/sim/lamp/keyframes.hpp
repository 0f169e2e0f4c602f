// Spheres that follow looping keyframes: the published way to move the wax.
#pragma once

#include "glowroom/sim/lamp/vessel.hpp"
#include "glowroom/sim/lamp/wax_shape.hpp"

namespace glowroom {

struct Keyframe {
  float time = 0;  ///< seconds into the loop
  /// x and z run from -1 to 1 across the bottle, y from 0 to 1 up it; w scales `blob_size`.
  vec4 place{0, 0, 0, 1};
};

class Keyframes {
 public:
  /// Takes each sphere's keys from the parameters, or makes them up from the seed.
  Keyframes(const LampParams& params, std::uint32_t seed);

  [[nodiscard]] const std::vector<Keyframe>& track(std::size_t sphere) const { return tracks_.at(sphere); }
  [[nodiscard]] vec4 placeAt(std::size_t sphere, double seconds) const;
  /// The two still spheres, then the moving ones.
  [[nodiscard]] std::vector<WaxShape> shapes(const LampParams& params, const Vessel& vessel, double seconds) const;

  /// `rows` with the keys of one sphere replaced.
  static Rows withTrack(Rows rows, std::size_t sphere, const std::vector<Keyframe>& track);

 private:
  std::vector<std::vector<Keyframe>> tracks_;
  float loopSeconds_;
};

}  // namespace glowroom
