#include "glowroom/sim/shimmer.hpp"

#include "glowroom/core/random.hpp"
#include "glowroom/sim/preset_file.hpp"

namespace glowroom {
namespace {

const ShimmerParams& checked(const ShimmerParams& params) {
  checkFields(kShimmerParams, &params, "shimmer");
  return params;
}

}  // namespace

ShimmerPose ShimmerPose::morphedFrom(const ShimmerPose& from, float t) const {
  ShimmerPose pose = *this;
  for (std::size_t i = 0; i < phases.size(); ++i) {
    const double shortWay = std::remainder(from.phases.at(i) - phases.at(i), 1.0);
    pose.phases.at(i) = glm::fract(phases.at(i) + (1 - t) * shortWay);
  }
  return pose;
}

Shimmer::Shimmer(const ShimmerParams& params, std::uint32_t seed) : start_{checked(params), seed} {
  Random random(seed);
  for (double& phase : start_.phases) phase = random.unit();
}

void Shimmer::configure(const ShimmerParams& params) {
  if (params == start_.params) return;
  start_ = {checked(params), start_.seed, pose().phases};
  ticks_ = 0;
}

ShimmerPose Shimmer::pose() const {
  ShimmerPose pose = start_;
  const double risen = toSeconds(ticks_) * params().speed;
  for (int cycle = 0; cycle < Plume::kCycles; ++cycle) {
    pose.phases.at(cycle) =
        glm::fract(start_.phases.at(cycle) + risen / Plume::cycleLength(params(), pose.seed, cycle));
  }
  return pose;
}

Shimmer loadShimmer(const std::string& pathOrName, std::string_view node) {
  const PresetFile file(pathOrName);
  return Shimmer(file.read<ShimmerParams>(node, kShimmerParams), file.seedOf(node));
}

}  // namespace glowroom
