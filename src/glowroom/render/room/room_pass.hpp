// Draws all that stands still into two layers: the room by every light but the emitters, and the room by white
// emitters. A frame then needs only to tint the second and add it to the first.
#pragma once

#include "glowroom/render/outdoors/outside_pass.hpp"
#include "glowroom/render/room/emitter_map.hpp"
#include "glowroom/render/room/glare_pass.hpp"
#include "glowroom/render/room/reflectors.hpp"

namespace glowroom {

/// A piece of furniture's top, and the two layers that it mirrors.
struct MirroredFace {
  Reflector reflector;
  std::array<GLuint, 2> layers;
};

class RoomPass {
 public:
  explicit RoomPass(gl::Device& device);

  void update(const std::shared_ptr<const RenderScene>& renderScene, std::span<const Emission> emissions,
              const std::shared_ptr<const Lightmap>& light);
  /// Rises whenever update() finds a change to what stands still.
  [[nodiscard]] int revision() const { return revision_; }

  /// Direct is for a picture that will not be kept: it needs one colour attachment and no relighting.
  enum class Purpose { Cache, Direct, Reflections };

  void draw(const gl::Framebuffer& framebuffer, const View& view, const ButtonStates& buttons, Purpose purpose,
            std::span<const MirroredFace> faces = {});
  /// Fills in what `draw` has left, in focus.
  void drawOutside(const gl::Framebuffer& framebuffer, const View& view, OutsideDetail detail = OutsideDetail::City);
  void drawGlare(const Frame& frame, const View& view, const DiscBlur& reflection = {}) {
    glare_.draw(frame, view, reflection);
  }
  /// Blends over a finished picture what `draw` leaves out of one part of a model.
  void drawSeeThrough(const gl::Framebuffer& framebuffer, const View& view, const Drawable& part);

  [[nodiscard]] const EmitterMap& emitterMap() const { return emitterMap_; }
  [[nodiscard]] OutsidePass& outside() { return outside_; }
  [[nodiscard]] const RoomAssets& assets() const { return assets_; }
  [[nodiscard]] const std::vector<Reflector>& reflectors() const { return reflectors_; }
  [[nodiscard]] vec3 skyLight() const { return skyLight_; }
  /// The room without the emitters' light, all round the first emitter.
  [[nodiscard]] GLuint reflections() const { return reflections_[0].id(); }

 private:
  void captureReflections();
  /// Binds what room/lighting.glsl reads, and returns its switches.
  gl::Variant bindLighting(const View& view, Purpose purpose);
  void bindShape(const Drawable& drawable, const View& view, const ButtonStates& buttons,
                 std::span<const MirroredFace> faces);

  gl::Device& device_;
  RoomAssets assets_;
  OutsidePass outside_;
  GlarePass glare_;
  EmitterMap emitterMap_;
  std::shared_ptr<const RenderScene> renderScene_;
  std::shared_ptr<const Lightmap> light_;
  int shadersRevision_ = 0;
  int revision_ = 0;
  vec3 skyLight_{0};
  std::vector<Reflector> reflectors_;

  std::array<gl::Texture, 2> reflections_;
  gl::Texture noReflections_;
  gl::Texture reflectionDepth_;
  gl::Framebuffer reflectionFramebuffer_{"reflections"};
  vec3 reflectionCentre_{0};
  Bounds reflectionBox_;
};

}  // namespace glowroom
