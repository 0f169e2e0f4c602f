// From linear light to the bytes that a screen shows.
#pragma once

#include "glowroom/effects/blur.hpp"
#include "glowroom/effects/frame.hpp"
#include "glowroom/scene/node_params.hpp"

namespace glowroom {

class FinishPass {
 public:
  explicit FinishPass(gl::Device& device) : device_(device) {}

  /// Bloom, exposure, the tone curve and dither.
  void draw(const gl::Target& output, const Frame& frame, const Display& display);
  /// None of those. Light is encoded as sRGB; other values go straight through.
  void drawPlain(const gl::Target& output, GLuint texture, bool isLight, bool topDown = false);

 private:
  gl::Device& device_;
  Blur near_;
  Blur wide_;
  gl::Target glow_{"glow"};
};

}  // namespace glowroom
