#include "glowroom/render/room/planar_reflection.hpp"

#include "glowroom/effects/common/screen_region.hpp"
#include "room/reflection.h"

namespace glowroom {
namespace {

using namespace glsl::room;

/// Pixels to a texel. A reflection lies beyond the focus, so the lens would blur it about this much. Varnish blurs
/// more.
int scaleFor(const Reflector& reflector, ivec2 size) {
  constexpr int kRows = 360;
  return std::max(blocksOver(ivec2(std::min(size.x, size.y)), kRows).x, 2) + (reflector.furniture != nullptr ? 1 : 0);
}

/// Texels by which a blur may spread what it reads.
int blurReach(const View& view) { return static_cast<int>(view.focus().maxRadius) + 2; }

}  // namespace

void PlanarReflection::drawRoom(RoomPass& room, const Reflector& reflector, const View& view,
                                const ButtonStates& buttons, RoomPass::Purpose purpose) {
  reflector_ = reflector;
  mirrored_ = view.reflectedIn(reflector.worldFromSurface).reduced(scaleFor(reflector, view.size));
  const ivec4 covered = screenRegion(mirrored_.size, Bounds::ofRectangle(reflector.size),
                                     view.clipFromWorld() * reflector.worldFromSurface);
  mirrored_.region = grown(covered, 2);

  const std::size_t layers = purpose == RoomPass::Purpose::Direct ? 1 : 2;
  for (gl::Texture& layer : layers_)
    layer.ensure("reflection", {.format = device_.sceneFormat(), .size = mirrored_.size});
  depth_.ensure("reflection depth", {.format = GL_DEPTH_COMPONENT24, .size = mirrored_.size});
  framebuffer_.attach({layers_[0].id(), layers == 2 ? layers_[1].id() : 0}, depth_.id());
  View withMargin = mirrored_;
  withMargin.region = grown(covered, blurReach(mirrored_) + 2);
  room.draw(framebuffer_, withMargin, buttons, purpose);
  room.drawOutside(framebuffer_, withMargin, OutsideDetail::Sky);

  for (std::size_t layer = 0; layer < layers; ++layer) {
    DiscBlur blur = blurOf(layers_.at(layer).id());
    blur.depth = depth_.id();
    blur.draw(device_, mirrored_, blurred_.at(layer));
  }
  room.drawGlare(mirroredFrame(blurred_[0].id()), mirrored_, blurOf(0));
}

DiscBlur PlanarReflection::blurOf(GLuint source) const {
  constexpr float kSpread = 1.0F;        // radians for each unit of roughness squared
  constexpr float kAcrossOverUp = 0.5F;  // a rough surface draws a reflection out towards the eye
  return {.source = source,
          .surface = mirrored_.depthOfPlane(reflector_.worldFromSurface),
          .gloss = kSpread * square(reflector_.roughness),
          .acrossOverUp = reflector_.furniture != nullptr ? kAcrossOverUp : 1};
}

Frame PlanarReflection::mirroredFrame(GLuint color) const {
  return {mirrored_.size, mirrored_.lens.view, mirrored_.lens.projection(), color, depth_.id()};
}

ivec4 PlanarReflection::spreadOf(const FlatEffect& effect, int times) const {
  const float radius = std::max(effect.maxBlur, blurOf(0).glossRadius(mirrored_));
  return grown(effect.region, times * (static_cast<int>(radius) + 4));
}

Frame PlanarReflection::beginEffect(const FlatEffect& effect) {
  effect_.ensure(GL_RGBA16F, mirrored_.size);
  device_.clear(effect_.framebuffer(), spreadOf(effect, 2));
  Frame frame = mirroredFrame(layers_[0].id());
  frame.layer = effect_.id();
  return frame;
}

void PlanarReflection::addEffect(const Frame& frame, const FlatEffect& effect) {
  device_.timers.startPass("reflection");
  DiscBlur blur = blurOf(effect_.id());
  blur.subject = effect.plane;
  View needed = mirrored_;
  needed.region = spreadOf(effect, 1);
  blur.draw(device_, needed, blurredEffect_);
  const vec2 scale = vec2(frame.size) / vec2(mirrored_.size);
  add(frame, blurredEffect_.id(), ivec4(vec4(grown(needed.region, -2)) * vec4(scale, scale)));
}

void PlanarReflection::add(const Frame& frame, GLuint reflection, ivec4 region) const {
  // Just clear of the varnish, so that the depth test tells it from what stands on it.
  const float lift = reflector_.furniture != nullptr ? 0.0015F : 0;
  const mat4 worldFromSurface = glm::translate(mat4(1), lift * reflector_.normal()) * reflector_.worldFromSurface;
  device_.use("room/reflection.frag", compositor_.begin(device_, frame, gl::Depth::Test, region));
  device_.set(uReflector, {.clipFromSurface = frame.clipFromWorld() * worldFromSurface,
                           .eye = transformPoint(glm::inverse(worldFromSurface), frame.eye()),
                           .f0 = reflector_.f0,
                           .size = reflector_.size,
                           .invFrameSize = 1.0F / vec2(frame.size),
                           .roughness = reflector_.roughness});
  device_.bind(uReflected, reflection, gl::Sampling::Linear);
  device_.draw(GL_TRIANGLE_STRIP, 4);
}

}  // namespace glowroom
