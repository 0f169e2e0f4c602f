// A test with an OpenGL context, which fails on any GL error.
#pragma once

#include "glowroom/effects/lamp_effect.hpp"
#include "glowroom/effects/steam_effect.hpp"
#include "glowroom/lightmap/bake_scheduler.hpp"
#include "glowroom/platform/headless.hpp"
#include "glowroom/render/bench/canvas.hpp"
#include "glowroom/render/readback.hpp"
#include "glowroom/render/renderer.hpp"
#include "glowroom/world/loop.hpp"
#include "support/files.hpp"

namespace glowroom {

class GlTest : public testing::Test {
 protected:
  GlTest() {
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(
        [](GLenum source, GLenum type, GLuint, GLenum, GLsizei, const GLchar* message, const void*) {
          const bool fault = type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR;
          EXPECT_FALSE(fault && source != GL_DEBUG_SOURCE_SHADER_COMPILER) << message;
        },
        nullptr);
  }

  Image draw(Renderer& renderer, const FrameSnapshot& snapshot, ivec2 size = {320, 180},
             const char* show = kShowFinal) {
    return Readback::now(renderer.draw(snapshot, light.finished(snapshot.renderScene), {size, show}));
  }

  HeadlessContext headless{true};
  Context context{HeadlessContext::load};
  BakeScheduler light;
};

inline bool allFinite(const Frame& frame) {
  return std::ranges::all_of(readPixels(frame), [](vec4 p) { return std::isfinite(p.r + p.g + p.b); });
}

}  // namespace glowroom
