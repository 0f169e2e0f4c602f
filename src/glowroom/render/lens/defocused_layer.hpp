// An effect that is out of focus is drawn into a layer of its own, which is blurred and laid over the frame.
#pragma once

#include "glowroom/effects/common/compositor.hpp"
#include "glowroom/render/lens/disc_blur.hpp"
#include "glowroom/world/frame_snapshot.hpp"

namespace glowroom {

/// An effect taken as flat: an opening lies in its own plane, and any other faces the eye.
struct FlatEffect {
  FlatEffect(const PosedEffect& effect, bool isOpening, const View& view);

  vec3 plane{0};      ///< see View::depthOfPlane()
  vec3 front{0};      ///< the same, moved to just before all of it
  ivec4 region{0};    ///< the pixels that it may cover while it is sharp
  float minBlur = 0;  ///< radii, in pixels
  float maxBlur = 0;

  [[nodiscard]] bool sharp() const { return maxBlur < kUnseenBlur; }
};

class DefocusedLayer {
 public:
  explicit DefocusedLayer(gl::Device& device) : device_(device) {}

  /// Returns the frame for the effect to draw into. Things at about its own distance hide it there, and are blurred
  /// alike; `sharpDepth` is the frame's from before the lens. Things well in front hide the blurred layer instead.
  Frame begin(const Frame& frame, GLuint sharpDepth, const FlatEffect& effect);
  void finish(const Frame& frame, const View& view, const FlatEffect& effect);

 private:
  void makeMipmaps(ivec4 area, int levels);

  gl::Device& device_;
  gl::Texture sharp_;
  gl::Framebuffer finer_{"effect mipmap"};
  gl::Framebuffer coarser_{"effect mipmap"};
  gl::Texture depth_;
  gl::Texture coverage_;
  gl::Framebuffer depthFramebuffer_{"effect depth"};
  gl::Target blurred_{"defocused effect"};
  Compositor compositor_;
};

}  // namespace glowroom
