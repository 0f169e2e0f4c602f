// Bricks in relief, in stretcher bond, on the front of a box.
#include "glowroom/geometry/shapes/forms.hpp"

namespace glowroom {
namespace {

constexpr vec2 kHalfBrick(0.1125F, 0.075F);
constexpr vec3 kMortar(0.75F, 2, 2.6F);  ///< turns a red material grey

/// A line of the grid. Each cell has five: two at the foot of the joint, two at the brick's edges, and one between.
struct Line {
  int cell;
  float place;  ///< in cells
  bool joint;
  bool edge;
};

Line lineAt(int index, float cellSize) {
  constexpr float kHalfJoint = 0.0045F;
  constexpr float kArris = 0.0025F;
  const float foot = kHalfJoint / cellSize;
  const float edge = (kHalfJoint + kArris) / cellSize;
  const std::array places{foot, edge, 0.5F, 1 - edge, 1 - foot};
  const int step = index % 5;
  const int cell = index / 5;
  return {cell, static_cast<float>(cell) + places.at(step), step % 4 == 0, step % 2 == 1};
}

}  // namespace

void addBricks(MeshBuilder& builder, const Geometry& wall) {
  constexpr float kMostCells = 64;
  const ivec2 cells(glm::clamp(glm::round(vec2(wall.size) / kHalfBrick), 1.0F, kMostCells));
  const float relief = std::min(0.007F, 0.5F * wall.size.z);
  builder.coarseness = 6;
  builder.transform = moved({0, 0, -0.6F * relief});
  builder.addBox(wall.size - vec3(0, 0, 1.2F * relief), 0);
  builder.coarseness = 1;
  builder.transform = mat4(1);

  builder.addSheet(5 * cells, [&](int u, int v) {
    const Line column = lineAt(u, kHalfBrick.x);
    const Line row = lineAt(v, kHalfBrick.y);
    // A brick spans two cells, and has no joint where they meet.
    const int shifted = column.cell + row.cell % 2;
    const bool atEnd = (u % 5 < 2) == (shifted % 2 == 0) || u == 0 || u + 1 == 5 * cells.x;
    const bool joint = row.joint || (column.joint && atEnd);
    const bool edge = row.edge || (column.edge && atEnd);
    Random brick(hash(hash(shifted / 2, row.cell), wall.seed));
    Random spot(hash(hash(u, v), wall.seed));
    const float chip = edge ? square(cube(spot.unit())) : 0;
    const float depth = relief * (joint ? spot.between(0.85F, 1.1F) : 0.3F * brick.unit() + 0.6F * chip);
    vec2 place = (vec2(column.place, row.place) / vec2(cells) - 0.5F) * vec2(wall.size);
    place.y += relief * (0.12F * spot.between(-1, 1) + (edge && !row.joint ? 0.5F * chip * ratio(2 - v % 5, 1) : 0));
    const float burnt = brick.unit();
    const vec3 clay = glm::mix(vec3(1.25F, 1.3F, 1.1F), vec3(0.4F, 0.45F, 0.6F), burnt) * spot.between(0.8F, 1.1F);
    // The top of a joint lies in the shade of the brick above.
    const vec3 mortar = kMortar * (v % 5 == 0 ? 0.12F : 1.0F) * spot.between(0.7F, 1.1F);
    const vec3 tint = joint ? mortar : clay * (v % 5 == 3 ? 1.2F : 1.0F);
    return SurfacePoint{.position = {place, 0.5F * wall.size.z - depth}, .tint = tint};
  });
}

}  // namespace glowroom
