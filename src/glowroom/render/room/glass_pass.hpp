// What the windows reflect of the room. That is faint and soft, so it is drawn small and added after anti-aliasing.
#pragma once

#include "glowroom/render/room/room_pass.hpp"

namespace glowroom {

class GlassPass {
 public:
  explicit GlassPass(gl::Device& device) : device_(device) {}

  /// `layers` are the framebuffer's own; the second is 0 for a direct picture.
  void draw(const gl::Framebuffer& framebuffer, std::array<GLuint, 2> layers, RoomPass& room,
            const RenderScene& renderScene, const View& view, RoomPass::Purpose purpose);

 private:
  gl::Device& device_;
  std::array<gl::Texture, 2> smallLayers_;
  gl::Framebuffer small_{"glass"};
};

}  // namespace glowroom
