#include "glowroom/render/room/glare_pass.hpp"

#include "room/glare.h"

namespace glowroom {

using namespace glsl::room;

void GlarePass::draw(const Frame& frame, const View& view, const RenderScene& renderScene, const DiscBlur& reflection) {
  const std::vector<Bulb> bulbs = renderScene.bulbs();
  if (bulbs.empty()) return;
  bulbs_.upload(bulbs);
  compositor_.beginBlended(device_, frame, gl::Depth::Off, view.region);
  device_.use("room/glare.frag");
  device_.set(uGlare, {view.focus(), view.clipFromWorld(), view.clipPlane, view.size, view.pixelAngle(),
                       reflection.glossRadius(view), reflection.surface});
  device_.bind(uGlareDepth, frame.depth);
  layout_.bind();
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(bulbs.size()));
}

}  // namespace glowroom
