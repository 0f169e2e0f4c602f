// The view outside: sky and city, or the user's picture.
#pragma once

#include "glowroom/effects/common/compositor.hpp"
#include "glowroom/render/room/room_assets.hpp"
#include "glowroom/render/view.hpp"

namespace glowroom {

/// A faint reflection can do without the buildings.
enum class OutsideDetail { Sky, City };

class OutsidePass {
 public:
  explicit OutsidePass(gl::Device& device);

  /// All that stands still but the lights, behind the room that is already in the framebuffer. A photo covers the glass
  /// that `photoView` sees.
  void drawSharp(const gl::Framebuffer& framebuffer, const View& view, const RenderScene& renderScene,
                 const RoomAssets& assets, const std::optional<Frustum>& photoView, OutsideDetail detail);
  /// The same by itself and through the lens, so that the room's edges stay clean against it. Returns the texture, or
  /// 0 if the outside is in focus.
  GLuint drawBlurred(const View& view, const RenderScene& renderScene, const RoomAssets& assets);
  /// Puts that behind the room.
  void drawBackdrop(const gl::Framebuffer& framebuffer, const View& view);
  void drawSteadyLights(const Frame& frame, const View& view, const RenderScene& renderScene);
  /// Those that twinkle, with traffic, beacons and snow.
  void drawMovingLights(const Frame& frame, const View& view, const RenderScene& renderScene, float phase,
                        float period);

 private:
  struct Batch {
    gl::Buffer buffer{"city"};
    gl::VertexArray layout;
    int count = 0;
  };

  /// The buildings of one slice of the city, which is drawn only if it is in view.
  struct Sector {
    mat4 cityFromSector{1};
    Bounds bounds;
    int first = 0;
    int count = 0;
  };

  void drawBuildings(const gl::Framebuffer& framebuffer, const View& inCity);
  void setCity(const View& view, const RenderScene& renderScene, float phase, float period);
  void drawSky(const gl::Framebuffer& framebuffer, const View& view, const RoomAssets& assets);
  void drawLights(const Batch& lights, int count, const Frame& frame);

  gl::Device& device_;
  std::vector<vec4> boulevards_;
  Batch buildings_;
  std::map<int, Sector> sectors_;
  Batch steadyLights_;
  Batch movingLights_;
  gl::Texture skyline_;
  Compositor compositor_;

  // For a view that is out of focus.
  gl::Texture small_;
  gl::Texture smallDepth_;
  gl::Framebuffer smallFramebuffer_{"outside"};
  gl::Target blurred_{"outside, blurred"};
};

}  // namespace glowroom
