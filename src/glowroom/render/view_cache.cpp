#include "glowroom/render/view_cache.hpp"

#include "room/relight.h"

namespace glowroom {

using namespace glsl::room;

Frame ViewCache::draw(RoomPass& room, const FrameSnapshot& snapshot, const View& view, RoomDetail detail) {
  const bool remade = color_.ensure("scene", {.format = detail.format, .size = view.size});
  if (remade || detail.samples != samples_) resize(view.size, detail.samples);
  const Key key{view, snapshot.buttons, detail.keepSharpDepth, room.revision()};
  redrew_ = !detail.cached || key != key_;
  key_ = detail.cached ? key : Key{};
  if (redrew_) {
    if (view.region != std::exchange(region_, view.region)) blackOut();
    redraw(room, snapshot, view, detail);
  } else {
    sampled_.reset();
  }
  const Frame frame = frameOf(view, color_.id());
  device_.timers.startPass("relight");
  if (detail.cached) relight(room.emitterMap(), view);
  device_.timers.startPass("lights");
  room.outside().drawMovingLights(frame, view, *snapshot.renderScene, snapshot.cityPhase, snapshot.cityPeriod);
  return frame;
}

Frame ViewCache::frameOf(const View& view, GLuint color) const {
  return {view.size, view.lens.view, view.lens.projection(), color, depth_.id(), nearDepth_.id(), nearCoverage_.id()};
}

/// Effects may read past the view's region, and must not find an earlier picture there. Nothing is drawn over this.
void ViewCache::blackOut() {
  device_.clear(sceneFramebuffer_);
  if (samples_ == 1) return;
  resolveFramebuffer_.attach({nearDepth_.id()});
  device_.clear(resolveFramebuffer_);
}

void ViewCache::resize(ivec2 size, int samples) {
  key_ = {};
  region_ = {};
  samples_ = samples;
  sampled_.reset();
  for (gl::Texture& layer : layers_) layer.ensure("room layer", {.format = device_.sceneFormat(), .size = size});
  depth_.ensure("depth", {.format = GL_DEPTH_COMPONENT24, .size = size});
  layersFramebuffer_.attach({layers_[0].id(), layers_[1].id()}, depth_.id());
  relightFramebuffer_.attach({color_.id()});
  sceneFramebuffer_.attach({color_.id()}, depth_.id());
  nearDepth_ = {};
  nearCoverage_ = {};
  if (samples == 1) return;
  nearDepth_.ensure("near depth", {.format = GL_R32F, .size = size});
  nearCoverage_.ensure("near coverage", {.format = GL_R8, .size = size});
}

void ViewCache::redraw(RoomPass& room, const FrameSnapshot& snapshot, const View& view, const RoomDetail& detail) {
  const bool direct = !detail.cached;
  const RoomPass::Purpose purpose = direct ? RoomPass::Purpose::Direct : RoomPass::Purpose::Cache;
  const std::vector<MirroredFace> faces = drawReflections(room, snapshot, view, purpose);
  device_.timers.startPass("room");
  const gl::Framebuffer& samples = samples_ > 1 ? multisampled(direct)
                                   : direct     ? sceneFramebuffer_
                                                : layersFramebuffer_;
  room.draw(samples, view, snapshot.buttons, purpose, faces);
  device_.timers.startPass("city");
  const GLuint backdrop = room.outside().drawBlurred(view, *snapshot.renderScene, room.assets());
  if (backdrop == 0) {
    room.drawOutside(samples, view);
  } else if (samples_ == 1) {
    room.outside().drawBackdrop(samples, view);
  }
  if (samples_ > 1) resolve(view, direct, backdrop);

  const std::vector<GLuint> layers = direct ? std::vector{color_.id()} : std::vector{layers_[0].id(), layers_[1].id()};
  if (detail.keepSharpDepth) {
    sharpDepth_.ensure("sharp depth", depth_.shape());
    glCopyImageSubData(depth_.id(), GL_TEXTURE_2D, 0, 0, 0, 0, sharpDepth_.id(), GL_TEXTURE_2D, 0, 0, 0, 0, view.size.x,
                       view.size.y, 1);
  }
  depthOfField_.draw(frameOf(view, 0), view, layers);
  if (!direct) findSurfaces(view);
  // These come after, since each has been blurred by its own distance.
  device_.timers.startPass("lights");
  room.outside().drawSteadyLights(frameOf(view, layers[0]), view, *snapshot.renderScene);
  room.drawGlare(frameOf(view, layers[0]), view);
  device_.timers.startPass("reflection");
  for (const PlanarReflection& reflection : reflections_) {
    for (std::size_t layer = 0; layer < layers.size() && reflection.reflector().furniture == nullptr; ++layer)
      reflection.addRoom(frameOf(view, layers[layer]), layer);
  }
}

std::vector<MirroredFace> ViewCache::drawReflections(RoomPass& room, const FrameSnapshot& snapshot, const View& view,
                                                     RoomPass::Purpose purpose) {
  device_.timers.startPass("reflection");
  const std::vector<Reflector> seen =
      view.mirrored() ? std::vector<Reflector>{} : largestInView(room.reflectors(), view);
  while (reflections_.size() > seen.size()) reflections_.pop_back();
  std::vector<MirroredFace> faces;
  for (std::size_t i = 0; i < seen.size(); ++i) {
    if (i == reflections_.size()) reflections_.emplace_back(device_);
    reflections_[i].drawRoom(room, seen[i], view, snapshot.buttons, purpose);
    faces.push_back(reflections_[i].face());
  }
  return faces;
}

const gl::Framebuffer& ViewCache::multisampled(bool direct) {
  Multisampled& sampled = sampled_ ? *sampled_ : sampled_.emplace(Multisampled{});
  const auto ensure = [&](gl::Texture& texture, GLenum format) {
    return texture.ensure("room samples", {format, depth_.size(), GL_TEXTURE_2D_MULTISAMPLE, samples_});
  };
  ensure(sampled.depth, GL_DEPTH_COMPONENT24);
  if (ensure(sampled.steady, device_.sceneFormat())) sampled.oneLayer.attach({sampled.steady.id()}, sampled.depth.id());
  if (direct) return sampled.oneLayer;
  if (ensure(sampled.emitterLit, device_.sceneFormat()))
    sampled.twoLayers.attach({sampled.steady.id(), sampled.emitterLit.id()}, sampled.depth.id());
  return sampled.twoLayers;
}

void ViewCache::resolve(const View& view, bool direct, GLuint backdrop) {
  device_.timers.startPass("resolve");
  resolveFramebuffer_.attach(
      {direct ? color_.id() : layers_[0].id(), direct ? 0 : layers_[1].id(), nearDepth_.id(), nearCoverage_.id()},
      depth_.id());
  device_.beginPass(resolveFramebuffer_, view.size, {.depth = gl::Depth::Write, .region = view.region});
  device_.use("room/resolve.frag", {{"DIRECT", direct}, {"BACKDROP", backdrop != 0}});
  const Multisampled& sampled = sampled_.value();
  device_.bind(uSampledDepth, sampled.depth.id());
  device_.bind(uSampledSteady, sampled.steady.id());
  device_.bind(uSampledEmitterLit, sampled.emitterLit.id());
  device_.bind(uBlurredOutside, backdrop, gl::Sampling::Linear);
  device_.drawScreen();
}

void ViewCache::findSurfaces(const View& view) {
  surfaces_.ensure(GL_RGBA16F, view.size);
  device_.beginPass(surfaces_, {.region = view.region});
  device_.use("room/surfaces.frag");
  device_.set(uRelight, {view.focus(), view.rayFromScreen(), view.lens.eye()});
  device_.bind(uRoomNearDepth, nearDepth_.id());
  device_.bind(uRoomFarDepth, depth_.id());
  device_.bind(uRoomCoverage, nearCoverage_.id());
  device_.drawScreen();
}

void ViewCache::relight(const EmitterMap& emitterMap, const View& view) {
  device_.beginPass(relightFramebuffer_, view.size, {.region = view.region});
  device_.use("room/relight.frag", emitterMap.variant());
  device_.set(uRelight, {view.focus(), view.rayFromScreen(), view.lens.eye()});
  emitterMap.bind(device_);
  device_.bind(uSteady, layers_[0].id());
  device_.bind(uEmitterLit, layers_[1].id());
  device_.bind(uSurfaces, surfaces_.id());
  device_.drawScreen();
}

}  // namespace glowroom
