// Heat shimmer as a node of the scene graph.
#pragma once

#include "glowroom/scene/node.hpp"

namespace glowroom {

NodeType shimmerNodeType();

}  // namespace glowroom
