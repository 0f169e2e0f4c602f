// Everything that moves by itself: each lamp's wax and each pane's steam. A plain value, so it can be kept and rewound.
#pragma once

#include "glowroom/scene/graph.hpp"
#include "glowroom/scene/resources.hpp"
#include "glowroom/sim/lamp.hpp"
#include "glowroom/sim/pane.hpp"

namespace glowroom {

struct Simulation {
  std::map<std::string, Lamp, std::less<>> lamps;
  std::map<std::string, Pane, std::less<>> panes;
  Ticks time = 0;
  int seed = -1;

  /// Starts, tunes and ends effects to match the scene. Those that go on keep their state.
  void follow(const Scene& scene, const Resources& resources);
  void advance(Ticks ticks, Ticks realTicks);
};

}  // namespace glowroom
