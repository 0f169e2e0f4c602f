// What lies under a point of the view.
#pragma once

#include "glowroom/world/layout.hpp"
#include "glowroom/world/simulation.hpp"

namespace glowroom {

struct Pick {
  enum class Kind { Nothing, Thing, Button, Effect };

  Kind kind = Kind::Nothing;
  std::string node{};
  float distance = kFar;
  Gesture gesture = Gesture::None;  ///< of an effect
  vec3 local{0};                    ///< the point, in an effect's space
};

Pick pickAlong(const Ray& ray, const Layout& layout, const Simulation& simulation);

/// The small group, such as a mug, that a node is a part of; otherwise the node itself.
std::string wholeThing(const std::string& node, const Scene& scene, const Layout& layout);

}  // namespace glowroom
