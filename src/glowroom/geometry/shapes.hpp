// The meshes of the shapes that scene files are built from.
#pragma once

#include "glowroom/core/params.hpp"
#include "glowroom/geometry/mesh.hpp"

namespace glowroom {

enum class Form { Box, Sphere, Lathe, Tube, Cloth, Books, Plant, Model };

/// What a shape's mesh is made from. Each form reads only some of it.
struct Geometry {
  Form form = Form::Box;
  vec3 size{0.1F};
  float rounding = 0.003F;
  float radius = 0.005F;
  float gather = 0;
  int count = 9;
  int seed = 1;
  Rows points{};
  float lightDetail = 0;
  bool operator==(const Geometry&) const = default;
};

/// With `grain`, a box's pattern runs along its length.
Mesh buildShape(const Geometry& geometry, bool grain);

/// A push button in its bezel, with y pointing out.
Mesh buttonMesh();

}  // namespace glowroom
