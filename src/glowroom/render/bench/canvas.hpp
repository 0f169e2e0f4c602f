// A bare frame to draw one effect into, as a host would supply it: for the benchmark and the tests.
#pragma once

#include <glm/gtc/matrix_transform.hpp>

#include "glowroom/effects/frame.hpp"
#include "glowroom/gl/objects.hpp"

namespace glowroom {

/// In linear light, bottom row first.
inline std::vector<vec4> readPixels(const Frame& frame) {
  std::vector<vec4> pixels(static_cast<std::size_t>(frame.size.x) * frame.size.y);
  glGetTextureImage(frame.color, 0, GL_RGBA, GL_FLOAT, static_cast<GLsizei>(sizeof(vec4) * pixels.size()),
                    pixels.data());
  return pixels;
}

/// As a screen would show it, from 0 to 255.
inline vec3 toLevels(vec3 linear) {
  for (int i = 0; i < 3; ++i) linear[i] = 255 * srgbFromLinear(saturate(linear[i]));
  return linear;
}

struct Canvas {
  /// Half the picture's height, one metre from the eye: a field of view of 30 degrees.
  static constexpr float kHalfHeight = 0.26795F;

  /// Black and empty, seen from `distance` in front of `target`.
  Canvas(ivec2 size, vec3 target, float distance, GLenum format = GL_RGBA16F)
      : color("canvas", {.format = format, .size = size}),
        depth("canvas depth", {.format = GL_DEPTH_COMPONENT24, .size = size}),
        frame{size, glm::translate(mat4(1), -target - vec3(0, 0, distance)),
              glm::perspective(2 * std::atan(kHalfHeight), ratio(size.x, size.y), 0.02F, 50.0F), color.id(),
              depth.id()} {
    const gl::Framebuffer framebuffer("canvas");
    framebuffer.attach({color.id()}, depth.id());
    const float far = 1;
    glClearNamedFramebufferfv(framebuffer.id(), GL_DEPTH, 0, &far);
    color.clear(vec4(0));
  }

  gl::Texture color;
  gl::Texture depth;
  Frame frame;
};

}  // namespace glowroom
