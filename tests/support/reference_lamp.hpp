// The lamp's field in double precision, written from its formulas and sharing no code with the shaders.
#pragma once

#include "glowroom/sim/lamp.hpp"

namespace glowroom::reference {

using glm::dvec3;

inline double smoothMin(double a, double b, double k) {
  const double overlap = std::max(k - std::abs(a - b), 0.0);
  return std::min(a, b) - (k > 0 ? overlap * overlap / (4 * k) : 0);
}

inline double shapeDistance(const WaxShape& shape, dvec3 p) {
  if (shape.isSphere()) return glm::distance(p, dvec3(shape.centre)) - shape.radius;
  // The nearest of the spheres along the tail, by narrowing down on it.
  const dvec3 axes = shape.axes();
  const auto at = [&](double t) {
    return glm::length((p - dvec3(shape.centre) - t * dvec3(shape.tail)) / axes) -
           glm::mix<double>(shape.radius, shape.tailRadius, t);
  };
  double t = 0.5;
  for (int halving = 2; halving < 9; ++halving) t += std::ldexp(at(t + 1e-4) < at(t) ? 1 : -1, -halving);
  return std::min({at(0), at(t), at(1)}) * std::min(axes.x, axes.y);
}

inline double waxDistance(const LampPose& pose, dvec3 p) {
  double wax = 1;
  for (const WaxShape& shape : pose.shapes) {
    if (shape.radius > -1.45 * pose.params->blend())
      wax = smoothMin(wax, shapeDistance(shape, p), pose.params->blend());
  }
  return wax;
}

inline double vesselDistance(const LampParams& params, dvec3 p) {
  const auto cone = [&](double degrees, double belowApex) {
    return std::hypot(p.x, p.z) * std::cos(glm::radians(degrees)) - belowApex * std::sin(glm::radians(degrees));
  };
  return -smoothMin(-cone(params.upperAngle, params.upperApex - p.y), -cone(params.lowerAngle, p.y - params.lowerApex),
                    params.coneBlend);
}

inline double field(const LampPose& pose, dvec3 p) {
  return -smoothMin(-waxDistance(pose, p), -vesselDistance(*pose.params, p), pose.params->vesselBlend);
}

}  // namespace glowroom::reference
