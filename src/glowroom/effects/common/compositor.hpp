// Draws an effect over the host's frame: see shaders/common/overlay.glsl.
#pragma once

#include "glowroom/effects/frame.hpp"
#include "glowroom/gl/device.hpp"

namespace glowroom {

class Compositor {
 public:
  /// Starts a pass that draws no pixel twice, and returns the macros for its shader.
  std::string begin(const gl::Device& device, const Frame& frame, gl::Depth depth) const;
  /// The same for shapes that may overlap.
  std::string beginBlended(const gl::Device& device, const Frame& frame, gl::Depth depth) const;

 private:
  gl::Framebuffer framebuffer_{"overlay"};
};

}  // namespace glowroom
