// Glass and blended parts of models. Steam and wax show through them, so they are drawn each frame, among the effects.
#pragma once

#include "glowroom/render/view_cache.hpp"

namespace glowroom {

class SeeThroughPass {
 public:
  explicit SeeThroughPass(gl::Device& device) : device_(device) {}

  /// `parts` run from back to front.
  void draw(RoomPass& room, const Frame& frame, const View& view, std::span<const Drawable* const> parts,
            RoomDetail detail);

 private:
  gl::Device& device_;
  gl::Texture color_;
  gl::Texture depth_;
  gl::Framebuffer samples_{"see-through samples"};
  gl::Framebuffer frame_{"see-through"};
};

}  // namespace glowroom
