// The meshes of the shapes that scene files are built from.
#pragma once

#include "glowroom/core/params.hpp"
#include "glowroom/geometry/mesh.hpp"

namespace glowroom {

enum class Form { Box, Sphere, Lathe, Tube, Cloth, Books, Plant, Moulding, Garland, Fitting, Model };

enum class BoxStyle { Plain, LeftPages, RightPages, Cushion, Folded, Drift, Bricks };
inline constexpr std::string_view kBoxStyleNames = "plain left_pages right_pages cushion folded drift bricks";

enum class LatheStyle { Plain, Thrown, Pencil, Soil };
inline constexpr std::string_view kLatheStyleNames = "plain thrown pencil soil";

enum class Fitting { Socket, Switch, Screw, Clock, Radiator };
inline constexpr std::string_view kFittingNames = "socket switch screw clock radiator";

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
  BoxStyle boxStyle = BoxStyle::Plain;
  LatheStyle latheStyle = LatheStyle::Plain;
  Fitting fitting = Fitting::Socket;
  float flare = 0;
  float flatten = 0;
  float askew = 0;
  Rows outline{};
  Rows tints{};
  Rows copies{};
  vec3 paint{1};  ///< of a pencil, whose wood and lead keep their own colours
  bool operator==(const Geometry&) const = default;
};

/// With `grain`, a box's pattern runs along its length.
Mesh buildShape(const Geometry& geometry, bool grain);

/// A push button in its bezel, with y pointing out.
Mesh buttonMesh();

}  // namespace glowroom
