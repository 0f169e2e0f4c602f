// What the windows reflect of the room. That is faint and soft, so it is drawn small and added after anti-aliasing.
#pragma once

#include "glowroom/render/room_pass.hpp"

namespace glowroom {

class GlassPass {
 public:
  explicit GlassPass(gl::Device& device) : device_(device) {}

  void draw(const gl::Framebuffer& framebuffer, RoomPass& room, const Stage& stage, const Eye& eye,
            RoomPass::Purpose purpose);

 private:
  gl::Device& device_;
  std::array<gl::Texture, 2> layers_;
  gl::Framebuffer small_{"glass"};
};

}  // namespace glowroom
