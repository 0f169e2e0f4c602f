// The glare round the bulbs of garlands. It stands still, so it is cached with the room.
#pragma once

#include "glowroom/effects/common/compositor.hpp"
#include "glowroom/render/view.hpp"

namespace glowroom {

class GlarePass {
 public:
  explicit GlarePass(gl::Device& device) : device_(device) {}

  void draw(const Frame& frame, const View& view, const RenderScene& renderScene);

 private:
  gl::Device& device_;
  Compositor compositor_;
  gl::Buffer bulbs_{"bulbs"};
  gl::VertexArray layout_{"bulbs", bulbs_, {4, 3}, true};
};

}  // namespace glowroom
