// What a host hands to the effects. No OpenGL header is needed here, so the host keeps its own loader.
#pragma once

#include <memory>
#include <vector>

#include "glowroom/core/math.hpp"

namespace glowroom {

namespace gl {
class Device;
}

/// The name of an OpenGL texture; 0 for none.
using TextureId = unsigned int;

/// The effects' shaders and shared objects. Make one for each OpenGL 4.5 context, while that is current, and keep it
/// until the effects that use it are gone.
class Context {
 public:
  using Function = void (*)();
  /// `load` is glfwGetProcAddress, eglGetProcAddress or the like. Throws std::runtime_error without OpenGL 4.5.
  explicit Context(Function (*load)(const char* name));
  ~Context();

  [[nodiscard]] gl::Device& device() const { return *device_; }

 private:
  std::unique_ptr<gl::Device> device_;
};

/// A scene that has been drawn, and the camera that drew it: a perspective one, with OpenGL's usual depth, where
/// nearer is less. All the textures are 2D, of one size, and not multisampled.
struct Frame {
  ivec2 size{0};
  mat4 view{1};
  mat4 projection{1};
  TextureId color = 0;  ///< linear light; the effects draw into this
  TextureId depth = 0;  ///< only read

  /// Optional, for a scene resolved from several samples. `depth` then holds each pixel's farthest sample,
  /// `nearDepth` its nearest, and `nearCoverage` how much of the pixel the nearest surface covers.
  TextureId nearDepth = 0;
  TextureId nearCoverage = 0;

  /// Optional: an RGBA16F texture that the effects draw into in place of `color`, premultiplied by their alpha.
  TextureId layer = 0;

  [[nodiscard]] TextureId nearestDepth() const { return nearDepth != 0 ? nearDepth : depth; }
  [[nodiscard]] vec3 eye() const { return glm::inverse(view)[3]; }
  [[nodiscard]] mat4 clipFromWorld() const { return projection * view; }
  /// The angle that one pixel spans at the middle of the picture.
  [[nodiscard]] float pixelAngle() const { return 2 / (projection[1][1] * static_cast<float>(size.y)); }
};

/// The light round an effect. The physical looks use it; the classic ones do not.
struct Surroundings {
  static constexpr std::size_t kMaxLights = 4;

  struct Light {
    vec3 position{0};
    vec3 color{0};     ///< as received at one metre
    float warmth = 0;  ///< 1 for a lamp that keeps the glass near it clearer
  };

  vec3 ambient{0.05F};
  std::vector<Light> lights;  ///< only the first kMaxLights count
  TextureId reflections = 0;  ///< a cube map with mipmaps, in world space; `ambient` stands in if there is none
};

}  // namespace glowroom
