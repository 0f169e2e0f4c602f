// Draws an effect over the host's frame: see shaders/common/composite.glsl.
#pragma once

#include "glowroom/effects/frame.hpp"
#include "glowroom/gl/device.hpp"

namespace glowroom {

class Compositor {
 public:
  /// Starts a pass that draws no pixel twice, and returns the switches of common/composite.glsl.
  gl::Variant begin(const gl::Device& device, const Frame& frame, gl::Depth depth, ivec4 region = ivec4(0)) const;
  /// The same for shapes that may overlap, with those of common/coverage.glsl.
  gl::Variant beginBlended(const gl::Device& device, const Frame& frame, gl::Depth depth,
                           ivec4 region = ivec4(0)) const;

 private:
  gl::Framebuffer framebuffer_{"composite"};
};

GLenum formatOf(TextureId texture);

}  // namespace glowroom
