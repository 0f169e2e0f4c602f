// A steamed pane as a node of the scene graph.
#pragma once

#include "glowroom/sim/pane.hpp"
#include "glowroom/world/simulation.hpp"

namespace glowroom {

NodeType paneNodeType();

/// The node must be a pane.
const Pane& paneIn(const Simulation& simulation, const std::string& node);

}  // namespace glowroom
