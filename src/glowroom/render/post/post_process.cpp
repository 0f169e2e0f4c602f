#include "glowroom/render/post/post_process.hpp"

namespace glowroom {

void PostProcess::draw(const gl::Target& output, const Frame& frame, const Display& display) {
  device_.timers.startPass("bloom");
  const auto height = static_cast<float>(std::min(frame.size.x, frame.size.y));
  const Reduced near = near_.reduced(device_, {frame.color, frame.size}, 0.022F * height);
  const Reduced wide = wide_.reduced(device_, near, 0.09F * height);
  bloom_.ensure(GL_RGBA16F, near.size);
  device_.beginPass(bloom_);
  device_.useOnScreen("post/glow.frag")
      .set("uNearScale", vec2(frame.size) * near.uvPerPixel())
      .set("uWideScale", vec2(frame.size) * wide.uvPerPixel())
      .set("uBloom", display.bloom)
      .set("uExposure", std::exp2(display.exposure))
      .set("uVignette", display.vignette);
  device_.bind(0, near.texture, gl::Sampling::Linear);
  device_.bind(1, wide.texture, gl::Sampling::Linear);
  device_.drawScreen();

  device_.timers.startPass("tone");
  device_.beginPass(output);
  device_.useOnScreen("post/finish.frag");
  device_.bind(0, frame.color, frame.size == output.size() ? gl::Sampling::Nearest : gl::Sampling::Linear);
  device_.bind(1, bloom_.id(), gl::Sampling::Linear);
  device_.drawScreen();
}

void PostProcess::drawPlain(const gl::Target& output, GLuint texture, bool isLight) {
  drawUnfinished(output, texture, isLight, std::nullopt);
}

void PostProcess::drawPicture(const gl::Target& output, GLuint texture, vec3 behind) {
  drawUnfinished(output, texture, true, behind);
}

void PostProcess::drawUnfinished(const gl::Target& output, GLuint texture, bool isLight,
                                 std::optional<vec3> behindPicture) {
  const bool topDown = behindPicture.has_value();
  device_.timers.startPass("tone");
  device_.beginPass(output);
  if (texture == 0) return glClear(GL_COLOR_BUFFER_BIT);
  device_.useOnScreen("post/plain.frag")
      .set("uIsLight", isLight ? 1 : 0)
      .set("uTopDown", topDown ? 1 : 0)
      .set("uBehind", behindPicture.value_or(vec3(0)));
  device_.bind(0, texture, topDown ? gl::Sampling::Mipmapped : gl::Sampling::Linear);
  device_.drawScreen();
}

}  // namespace glowroom
