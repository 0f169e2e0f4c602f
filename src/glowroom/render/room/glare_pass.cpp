#include "glowroom/render/room/glare_pass.hpp"

#include "room/glare.h"

namespace glowroom {

using namespace glsl::room;

void GlarePass::update(const RenderScene& renderScene) {
  const std::vector<Bulb> bulbs = renderScene.bulbs();
  bulbs_.upload(bulbs, GL_STATIC_DRAW);
  count_ = static_cast<GLsizei>(bulbs.size());
}

void GlarePass::draw(const Frame& frame, const View& view, const DiscBlur& reflection) {
  if (count_ == 0) return;
  compositor_.beginBlended(device_, frame, gl::Depth::Off, view.region);
  device_.use("room/glare.frag");
  device_.set(uGlare, {view.focus(), view.clipFromWorld(), view.clipPlane, view.size, view.pixelAngle(),
                       reflection.glossRadius(view), reflection.surface});
  device_.bind(uGlareDepth, frame.depth);
  layout_.bind();
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count_);
}

}  // namespace glowroom
