#include "glowroom/render/room/see_through_pass.hpp"

#include "glowroom/effects/common/screen_region.hpp"
#include "room/samples.h"

namespace glowroom {

using namespace glsl::room;

void SeeThroughPass::draw(RoomPass& room, const Frame& frame, const View& view, std::span<const Drawable* const> parts,
                          RoomDetail detail) {
  device_.timers.startPass("see-through");
  frame_.attach({frame.color}, frame.depth);
  if (detail.samples == 1) {
    for (const Drawable* part : parts) room.drawSeeThrough(frame_, view, *part);
    return;
  }

  // The room's own samples are long gone, so the part of the frame that is covered gets new ones.
  constexpr int kPointReach = 16;  // pixels that a point may be drawn beyond its place
  Bounds bounds;
  for (const Drawable* part : parts) bounds.add(part->mesh->mesh().bounds, part->worldFromMesh);
  const ivec4 covered = grown(screenRegion(frame.size, bounds, view.clipFromWorld()), kPointReach);
  const ivec4 region = glm::clamp(covered, ivec4(0), ivec4(frame.size, frame.size));
  const auto ensure = [&](gl::Texture& texture, GLenum format) {
    return texture.ensure("see-through samples", {format, frame.size, GL_TEXTURE_2D_MULTISAMPLE, detail.samples});
  };
  ensure(depth_, GL_DEPTH_COMPONENT24);
  if (ensure(color_, detail.format)) samples_.attach({color_.id()}, depth_.id());

  device_.beginPass(samples_, frame.size, {.depth = gl::Depth::Write, .region = region});
  device_.use("room/copy_frame.frag");
  device_.bind(uFrameColor, frame.color);
  device_.bind(uFrameDepth, frame.depth);
  device_.drawScreen();
  for (const Drawable* part : parts) room.drawSeeThrough(samples_, view, *part);
  glBlitNamedFramebuffer(samples_.id(), frame_.id(), region.x, region.y, region.z, region.w, region.x, region.y,
                         region.z, region.w, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

}  // namespace glowroom
