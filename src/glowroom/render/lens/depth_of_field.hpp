// Blurs the still room by its depth. It runs before the effects, so that its result is cached with the room.
#pragma once

#include "glowroom/effects/frame.hpp"
#include "glowroom/gl/device.hpp"
#include "glowroom/render/view.hpp"

namespace glowroom {

class DepthOfField {
 public:
  explicit DepthOfField(gl::Device& device) : device_(device) {}

  /// Blurs the view's region of each layer, in place. The frame's edges are widened to match, so that effects fade in
  /// behind them.
  void draw(const Frame& frame, const View& view, std::span<const GLuint> layers);

 private:
  void drawLayer(const Frame& frame, const View& view, GLuint layer, bool withEdges);

  gl::Device& device_;
  gl::Target reduced_{"depth of field, reduced"};
  ivec4 region_{0};  ///< all of it outside this is black
  gl::Target tiles_{"depth of field, tiles"};
  gl::Texture gathered_;
  gl::Texture moments_;
  gl::Framebuffer gather_{"depth of field, gathered"};
  gl::Framebuffer blend_{"depth of field"};
};

}  // namespace glowroom
