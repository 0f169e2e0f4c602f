#include "glowroom/render/post/post_process.hpp"

#include "post/bloom.h"
#include "post/plain.h"
#include "post/tone_map.h"

namespace glowroom {

using namespace glsl::post;

void PostProcess::draw(const gl::Target& output, const Frame& frame, const Display& display) {
  device_.timers.startPass("bloom");
  const auto height = static_cast<float>(std::min(frame.size.x, frame.size.y));
  const Reduced near = near_.reduced(device_, {frame.color, frame.size}, 0.022F * height);
  const Reduced wide = wide_.reduced(device_, near, 0.08F * height);
  bloom_.ensure(GL_RGBA16F, near.size);
  device_.beginPass(bloom_);
  device_.use("post/bloom.frag");
  device_.set(uBloom, {.nearScale = vec2(frame.size) * near.uvPerPixel(),
                       .wideScale = vec2(frame.size) * wide.uvPerPixel(),
                       .strength = display.bloom,
                       .exposure = std::exp2(display.exposure),
                       .vignette = display.vignette});
  device_.bind(uNearBlur, near.texture, gl::Sampling::Linear);
  device_.bind(uWideBlur, wide.texture, gl::Sampling::Linear);
  device_.drawScreen();

  device_.timers.startPass("tone");
  device_.beginPass(output);
  device_.use("post/tone_map.frag");
  device_.set(uToneMap, {.grain = display.grain});
  device_.bind(uScene, frame.color, frame.size == output.size() ? gl::Sampling::Nearest : gl::Sampling::Linear);
  device_.bind(uBloomAndGain, bloom_.id(), gl::Sampling::Linear);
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
  device_.use("post/plain.frag");
  device_.set(uPlain, {.behind = behindPicture.value_or(vec3(0)), .isLight = isLight, .topDown = topDown});
  device_.bind(uShown, texture, topDown ? gl::Sampling::Mipmapped : gl::Sampling::Linear);
  device_.drawScreen();
}

}  // namespace glowroom
