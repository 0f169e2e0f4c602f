// The lens's blur, for a picture in which nothing hides anything else.
#pragma once

#include <optional>

#include "glowroom/gl/device.hpp"
#include "glowroom/render/view.hpp"

namespace glowroom {

/// Blurs narrower than this, in pixels, are not worth a pass.
inline constexpr float kUnseenBlur = 1.2F;

/// Planes are as View::depthOfPlane() gives them.
struct DiscBlur {
  GLuint source = 0;
  std::optional<int> level{};  ///< the mipmap that has the view's size, if the source has mipmaps
  GLuint depth = 0;            ///< the source's, if it has one,
  vec3 subject{0, 0, 1};       ///< and otherwise the plane that it lies in
  vec3 surface{0, 0, 0};       ///< for a reflection: the plane that it is seen in,
  float gloss = 0;             ///< the angle by which that plane scatters a ray,
  float acrossOverUp = 1;      ///< and the shape of that spread

  /// In pixels, for what lies far from the surface.
  [[nodiscard]] float glossRadius(const View& view) const {
    return std::min(gloss / view.pixelAngle(), view.focus().maxRadius);
  }
  /// Fills the view's region of `target`, which takes the view's size.
  void draw(gl::Device& device, const View& view, gl::Target& target) const;

  /// The pixels to a texel at which a blur of that radius needs few taps, and still looks smooth.
  static int scaleFor(float radius);
};

}  // namespace glowroom
