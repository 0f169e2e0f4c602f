// The room's two layers as one camera sees them. They are drawn again only when something in them has changed.
#pragma once

#include <deque>
#include <optional>

#include "glowroom/effects/frame.hpp"
#include "glowroom/render/lens/depth_of_field.hpp"
#include "glowroom/render/room/planar_reflection.hpp"
#include "room/samples.h"

namespace glowroom {

struct RoomDetail {
  int samples = glsl::room::SAMPLES;  ///< or 1
  bool cached = true;                 ///< false while the next frame could not use it
  GLenum format = GL_RGBA16F;
  bool keepSharpDepth = false;  ///< for effects that are out of focus
};

class ViewCache {
 public:
  explicit ViewCache(gl::Device& device) : device_(device), depthOfField_(device) {}

  /// The room and the outside at this instant, ready for the effects to draw into.
  Frame draw(RoomPass& room, const FrameSnapshot& snapshot, const View& view, RoomDetail detail);
  /// Whether the last draw had to draw the room.
  [[nodiscard]] bool redrew() const { return redrew_; }
  /// The depth before the lens widened its edges, if the last draw was asked to keep it.
  [[nodiscard]] GLuint sharpDepth() const { return sharpDepth_.id(); }
  /// Those of the last draw. A view in a mirror has none.
  [[nodiscard]] std::deque<PlanarReflection>& reflections() { return reflections_; }

 private:
  struct Key {
    View view;
    ButtonStates buttons;
    bool keepSharpDepth = false;
    int revision = 0;
    bool operator==(const Key&) const = default;
  };

  /// Half of all the memory, so it is kept only while the room is being redrawn.
  struct Multisampled {
    gl::Texture steady;
    gl::Texture emitterLit;
    gl::Texture depth;
    gl::Framebuffer oneLayer{"room samples, one layer"};
    gl::Framebuffer twoLayers{"room samples"};
  };

  const gl::Framebuffer& multisampled(bool direct);
  void resize(ivec2 size, int samples);
  void redraw(RoomPass& room, const FrameSnapshot& snapshot, const View& view, const RoomDetail& detail);
  std::vector<MirroredFace> drawReflections(RoomPass& room, const FrameSnapshot& snapshot, const View& view,
                                            RoomPass::Purpose purpose);
  [[nodiscard]] Frame frameOf(const View& view, GLuint color) const;
  void blackOut();
  void resolve(const View& view, bool direct, GLuint backdrop);
  void findSurfaces(const View& view);
  void relight(const EmitterMap& emitterMap, const View& view);

  gl::Device& device_;
  DepthOfField depthOfField_;
  std::deque<PlanarReflection> reflections_;
  Key key_;
  ivec4 region_{0};  ///< all outside it is black
  int samples_ = 0;
  bool redrew_ = false;
  std::optional<Multisampled> sampled_;
  std::array<gl::Texture, 2> layers_;
  gl::Texture depth_;
  gl::Texture nearDepth_;
  gl::Texture nearCoverage_;
  gl::Texture sharpDepth_;
  gl::Target surfaces_{"surfaces"};
  gl::Texture color_;
  gl::Framebuffer layersFramebuffer_{"room layers"};
  gl::Framebuffer resolveFramebuffer_{"resolve"};
  gl::Framebuffer relightFramebuffer_{"relight"};
  gl::Framebuffer sceneFramebuffer_{"scene"};
};

}  // namespace glowroom
