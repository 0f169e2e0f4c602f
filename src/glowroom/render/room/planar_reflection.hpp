// What one reflector shows: the room drawn again, small, from the eye's mirror image.
//
// The still room is cached with the view. Only the effects that give light are drawn anew in each frame, and added.
#pragma once

#include "glowroom/effects/common/compositor.hpp"
#include "glowroom/render/lens/defocused_layer.hpp"
#include "glowroom/render/room/room_pass.hpp"

namespace glowroom {

class PlanarReflection {
 public:
  explicit PlanarReflection(gl::Device& device) : device_(device) {}

  void drawRoom(RoomPass& room, const Reflector& reflector, const View& view, const ButtonStates& buttons,
                RoomPass::Purpose purpose);
  [[nodiscard]] const Reflector& reflector() const { return reflector_; }
  [[nodiscard]] const View& mirroredView() const { return mirrored_; }
  /// For furniture, which takes the still room in as it is shaded.
  [[nodiscard]] MirroredFace face() const { return {reflector_, {blurred_[0].id(), blurred_[1].id()}}; }
  /// For a window: adds one of the room's layers to a frame that holds the same layer.
  void addRoom(const Frame& frame, std::size_t layer) const { add(frame, blurred_.at(layer).id(), ivec4(0)); }

  /// Returns the frame that one effect should draw itself into. `addEffect` then adds that to the view's frame.
  Frame beginEffect(const FlatEffect& effect);
  void addEffect(const Frame& frame, const FlatEffect& effect);

 private:
  [[nodiscard]] DiscBlur blurOf(GLuint source) const;
  [[nodiscard]] Frame mirroredFrame(GLuint color) const;
  /// The texels that an effect may cover once it has been blurred that many times.
  [[nodiscard]] ivec4 spreadOf(const FlatEffect& effect, int times) const;
  void add(const Frame& frame, GLuint reflection, ivec4 region) const;

  gl::Device& device_;
  Reflector reflector_;
  View mirrored_;
  std::array<gl::Texture, 2> layers_;
  gl::Texture depth_;
  gl::Framebuffer framebuffer_{"reflection"};
  std::array<gl::Target, 2> blurred_{gl::Target("blurred reflection"), gl::Target("blurred reflection")};
  gl::Target effect_{"reflected effect"};
  gl::Target blurredEffect_{"reflected effect, blurred"};
  Compositor compositor_;
};

}  // namespace glowroom
