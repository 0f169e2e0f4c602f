// The bulbs of garlands, with their glare. They stand still, so they are cached with the room.
#pragma once

#include "glowroom/effects/common/compositor.hpp"
#include "glowroom/render/lens/disc_blur.hpp"

namespace glowroom {

class GlarePass {
 public:
  explicit GlarePass(gl::Device& device) : device_(device) {}

  void update(const RenderScene& renderScene);
  /// `reflection` is the blur that the frame has had, if it is one.
  void draw(const Frame& frame, const View& view, const DiscBlur& reflection);

 private:
  gl::Device& device_;
  Compositor compositor_;
  gl::Buffer bulbs_{"bulbs"};
  GLsizei count_ = 0;
  gl::VertexArray layout_{"bulbs", bulbs_, {4, 3}, true};
};

}  // namespace glowroom
