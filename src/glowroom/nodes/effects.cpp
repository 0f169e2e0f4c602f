// The one list of effects, in the order of their tabs. An effect may bring other types of node with it.
#include "glowroom/nodes/lamp/lamp_node.hpp"
#include "glowroom/nodes/shimmer/shimmer_node.hpp"
#include "glowroom/nodes/steam/pane_node.hpp"

namespace glowroom {

std::vector<NodeType> effectNodeTypes() {
  return {lampNodeType(), schemeNodeType(), paneNodeType(), shimmerNodeType()};
}

}  // namespace glowroom
