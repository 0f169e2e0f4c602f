#include "glowroom/render/room/glass_pass.hpp"

#include "glowroom/effects/common/screen_region.hpp"
#include "room/glass.h"

namespace glowroom {

using namespace glsl::room;

void GlassPass::draw(const gl::Framebuffer& framebuffer, std::array<GLuint, 2> layers, RoomPass& room,
                     const RenderScene& renderScene, const View& view, RoomPass::Purpose purpose) {
  constexpr float kTexels = 270;  // across the picture's shorter side: finer than the captured reflections
  const ivec2 size(glm::ceil(vec2(view.size) * std::min(ratio(kTexels, std::min(view.size.x, view.size.y)), 1.0F)));
  for (gl::Texture& layer : smallLayers_) layer.ensure("glass", {.size = size});
  small_.attach({smallLayers_[0].id(), smallLayers_[1].id()});

  for (const Opening& opening : renderScene.openings) {
    const mat4 clipFromOpening = view.clipFromWorld() * opening.worldFromOpening;
    const ivec4 region = screenRegion(size, opening.localBounds(), clipFromOpening);
    if (opening.mirror || !view.keeps(opening.centre()) || region.x >= region.z) continue;
    const vec3 toEye = view.lens.eye() - opening.centre();
    const vec3 normal = glm::dot(opening.normal(), toEye) > 0 ? opening.normal() : -opening.normal();

    device_.set(uGlass, {.clipFromOpening = clipFromOpening,
                         .rayFromScreen = view.rayFromScreen(),
                         .normal = normal,
                         .eyeHeight = glm::dot(normal, toEye),
                         .size = opening.size,
                         .invFrameSize = 1.0F / vec2(view.size)});

    // The window's plane is drawn a texel past its edges, for the filter.
    device_.beginPass(small_, size, {.region = grown(region, 1)});
    device_.use("room/window_glass.frag", room.bindLighting(view, purpose));
    device_.drawScreen();

    device_.beginPass(framebuffer, view.size, {.depth = gl::Depth::Test});
    device_.use("room/add_glass.frag", {{"DIRECT", purpose == RoomPass::Purpose::Direct}});
    device_.bind(uSteadyGlass, smallLayers_[0].id(), gl::Sampling::Linear);
    device_.bind(uEmitterLitGlass, smallLayers_[1].id(), gl::Sampling::Linear);
    device_.bind(uSteadyBefore, layers[0]);
    device_.bind(uEmitterLitBefore, layers[1]);
    glTextureBarrier();
    device_.draw(GL_TRIANGLE_STRIP, 4);
  }
}

}  // namespace glowroom
