// The view outside: sky and city, or the user's picture.
#pragma once

#include "glowroom/render/room/room_assets.hpp"
#include "glowroom/render/view.hpp"

namespace glowroom {

class OutsidePass {
 public:
  explicit OutsidePass(gl::Device& device);

  /// All that stands still, behind the room that is already in the framebuffer. A photo covers the glass
  /// that `photoView` sees.
  void drawStill(const gl::Framebuffer& framebuffer, const View& view, const RenderScene& renderScene,
                 const RoomAssets& assets, const std::optional<Frustum>& photoView);
  /// Traffic, beacons and snow.
  void drawMoving(const gl::Framebuffer& framebuffer, const View& view, const RenderScene& renderScene, float phase,
                  float period);

 private:
  struct Batch {
    gl::Buffer buffer{"city"};
    gl::VertexArray layout;
    int count = 0;
  };

  void setCity(const View& view, const RenderScene& renderScene, float phase, float period);
  void drawSky(const gl::Framebuffer& framebuffer, const View& view, const RoomAssets& assets);
  void drawLights(const Batch& lights, const gl::Framebuffer& framebuffer, const View& view);

  gl::Device& device_;
  std::vector<vec4> boulevards_;
  Batch buildings_;
  Batch steadyLights_;
  Batch movingLights_;
};

}  // namespace glowroom
