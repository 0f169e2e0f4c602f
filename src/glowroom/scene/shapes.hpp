// The meshes of the shapes that scene files are built from.
#pragma once

#include "glowroom/scene/mesh.hpp"
#include "glowroom/scene/node_params.hpp"

namespace glowroom {

/// With `grain`, a box's pattern runs along its length.
Mesh buildShape(const Geometry& geometry, bool grain);

}  // namespace glowroom
