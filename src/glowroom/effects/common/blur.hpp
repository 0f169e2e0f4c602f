// Gaussian blur, at reduced size after Aras Pranckevičius' "Smol Gaussian", or at full size as a baseline.
#pragma once

#include <deque>

#include "glowroom/gl/device.hpp"

namespace glowroom {

/// A texture that stands for a frame at reduced size. Its colour is weighted by alpha: divide to read it.
struct Reduced {
  GLuint texture = 0;
  ivec2 size{0};
  int scale = 1;       ///< pixels of the frame to one texel
  float variance = 0;  ///< of the blur that it has had so far, in pixels of the frame squared

  /// Turns gl_FragCoord of the frame into this texture's coordinates.
  [[nodiscard]] vec2 uvPerPixel() const { return 1.0F / vec2(size * scale); }
};

/// Leaves out of a picture all that is nearer than a plane.
struct Cutoff {
  GLuint depth = 0;  ///< none leaves nothing out
  vec3 plane{0};     ///< the plane's window depth is dot(plane, (x, y, 1)) at pixel (x, y)

  /// For the plane z = 0 of some space.
  static Cutoff atPlane(GLuint depth, ivec2 size, const mat4& clipFromPlane);
};

/// Averages blocks of 1, 2 or 4 pixels square.
class Downsample {
 public:
  /// Only `region`, in pixels of the frame, is drawn, if one is given.
  Reduced draw(gl::Device& device, const Reduced& source, int factor, const Cutoff& cutoff = {},
               ivec4 region = ivec4(0));

 private:
  gl::Target target_{"downsampled"};
};

class Blur {
 public:
  /// `sigma` is in pixels of the frame. The result is smooth enough to upsample with plain bilinear filtering.
  /// With a `region`, it is right only there.
  Reduced reduced(gl::Device& device, const Reduced& source, float sigma, const Cutoff& cutoff = {},
                  ivec4 region = ivec4(0));
  Reduced fullSize(gl::Device& device, const Reduced& source, float sigma, const Cutoff& cutoff = {});

  /// The picture before blurring, at a quarter of its size or more, from the last call.
  [[nodiscard]] const Reduced& sharp() const { return sharp_; }

 private:
  Reduced gaussian(gl::Device& device, const Reduced& source, float sigmaTexels, float reach, ivec4 region);

  std::deque<Downsample> downsamples_{1};
  gl::Target across_{"blurred across"};
  gl::Target blurred_{"blurred"};
  gl::Target upsampled_{"blur upsampled"};
  Reduced sharp_;
};

}  // namespace glowroom
