#include "glowroom/render/lens/disc_blur.hpp"

#include "lens/disc.h"

namespace glowroom {

using namespace glsl::lens;

void DiscBlur::draw(gl::Device& device, const View& view, gl::Target& target) const {
  target.ensure(GL_RGBA16F, view.size);
  device.beginPass(target, {.region = view.region});
  device.use("lens/disc.frag", {{"DEPTH", depth != 0}});
  device.set(uDisc, {.focus = view.focus(),
                     .subject = subject,
                     .level = static_cast<float>(level.value_or(0)),
                     .surface = surface,
                     .gloss = glossRadius(view),
                     .spacing = vec2(acrossOverUp, 1) / vec2(view.size),
                     .minRadius = view.scale > 1 ? 1.1F : 0});
  device.bind(uDiscSource, source, level ? gl::Sampling::Mipmapped : gl::Sampling::Linear);
  device.bind(uDiscDepth, depth);
  device.drawScreen();
}

int DiscBlur::scaleFor(float radius) {
  constexpr float kTexels = 2.25F;
  return std::max(static_cast<int>(std::lround(radius / kTexels)), 1);
}

}  // namespace glowroom
