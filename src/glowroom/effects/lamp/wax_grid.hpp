// The wax as the shaders take it: packed shapes, and a grid that lists the few that matter in each cell.
#pragma once

#include <vector>

#include "glowroom/sim/lamp.hpp"

namespace glowroom {

class WaxGrid {
 public:
  /// Packs the shapes that can have an effect, in their order.
  void pack(const LampPose& pose);
  /// Lists them by cell, over `box`.
  void cull(const Bounds& box, float blend);

  /// One texel a shape if all are spheres, and otherwise three: see lamp/shapes.glsl.
  std::vector<vec4> texels;
  bool spheres = true;
  [[nodiscard]] int shapeCount() const { return static_cast<int>(texels.size()) / (spheres ? 1 : 3); }

  /// For each cell, where its run in `lists` starts, and its length: see unpackCell() in lamp/accelerated/grid.glsl.
  std::vector<std::uint32_t> cells;
  std::vector<std::uint16_t> lists;
  vec3 origin{0};
  ivec3 size{0};
  float cellSize = 0;
  float smallestRadius = 0;
  float reach = 0;  ///< a shape farther than this from a cell is not listed there

 private:
  struct Run {
    std::uint32_t firstCell;
    std::uint16_t length;
    std::uint16_t shape;
  };

  void coverShape(std::uint16_t index);

  std::vector<WaxShape> shapes_;
  std::vector<Run> runs_;
};

}  // namespace glowroom
