// The lava lamp as a node of the scene graph.
#pragma once

#include "glowroom/sim/lamp.hpp"
#include "glowroom/world/simulation.hpp"

namespace glowroom {

NodeType lampNodeType();
NodeType schemeNodeType();

inline constexpr EffectAction kKeyframeTimeAction{.key = "keyframe_time", .amount = Range{0, 600, "s"}};

/// The node must be a lamp.
const Lamp& lampIn(const Simulation& simulation, const std::string& node);

}  // namespace glowroom
