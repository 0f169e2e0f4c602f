// From linear light to the bytes that a screen shows.
#pragma once

#include "glowroom/effects/common/blur.hpp"
#include "glowroom/effects/frame.hpp"
#include "glowroom/scene/node_params.hpp"

namespace glowroom {

class PostProcess {
 public:
  explicit PostProcess(gl::Device& device) : device_(device) {}

  /// Bloom, exposure, the tone curve and dither.
  void draw(const gl::Target& output, const Frame& frame, const Display& display);
  /// None of those. Light is encoded as sRGB; other values go straight through.
  void drawPlain(const gl::Target& output, GLuint texture, bool isLight);
  /// The same for a picture as loaded, with `behind` showing where it is transparent.
  void drawPicture(const gl::Target& output, GLuint texture, vec3 behind);

 private:
  void drawUnfinished(const gl::Target& output, GLuint texture, bool isLight, std::optional<vec3> behindPicture);

  gl::Device& device_;
  Blur near_;
  Blur wide_;
  gl::Target bloom_{"bloom"};
};

}  // namespace glowroom
