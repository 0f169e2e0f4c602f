// Finds the wax in every pixel while tracing only a few of them: see shaders/lamp/survey.glsl.
#pragma once

#include <functional>

#include "glowroom/gl/device.hpp"

namespace glowroom {

class TiledTrace {
 public:
  /// `region` is in pixels. `setWax` gives each program the uniforms of the field and its light.
  void draw(gl::Device& device, ivec4 region, const std::string& defines,
            const std::function<void(const gl::Program&)>& setWax);
  /// For a program that calls surveyedWax().
  void bind(const gl::Device& device, const gl::Program& program) const;

 private:
  void makeRoomFor(ivec2 blocks);

  ivec2 firstPixel_{0};
  gl::Texture cornerWax_;
  gl::Texture cornerCourses_;
  gl::Texture cornersBrushed_;
  gl::Framebuffer corners_{"corners"};
  gl::Target courses_{"block courses"};
  gl::Target outlineWax_{"outline wax"};
};

}  // namespace glowroom
