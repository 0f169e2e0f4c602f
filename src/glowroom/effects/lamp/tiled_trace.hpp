// The accelerated path: finds the wax in every pixel while tracing only a few. See shaders/lamp/accelerated/tiles.glsl.
#pragma once

#include "glowroom/effects/lamp/lamp_uniforms.hpp"
#include "glowroom/effects/lamp/wax_grid.hpp"

namespace glowroom {

class TiledTrace {
 public:
  /// Binds all that the shaders of lamp/accelerated/ read. `region` is in pixels.
  void upload(gl::Device& device, const LampShot& shot, const WaxGrid& grid, ivec4 region);
  /// Runs the three passes, and leaves their results bound for resolvedWax().
  void trace(gl::Device& device, Look look, bool spheres);

 private:
  void makeRoomForTiles();

  gl::TexelBuffer shapes_{"wax shapes", GL_RGBA32F};
  gl::TexelBuffer cells_{"wax cells", GL_R32UI};
  gl::TexelBuffer lists_{"wax lists", GL_R16UI};

  ivec2 tiles_{0};
  gl::Texture cornerWax_;
  gl::Texture cornerSkips_;
  gl::Texture cornersNearEdge_;
  gl::Framebuffer corners_{"corners"};
  gl::Target tileSkips_{"tile skips"};
  gl::Target refinedWax_{"refined wax"};
};

}  // namespace glowroom
