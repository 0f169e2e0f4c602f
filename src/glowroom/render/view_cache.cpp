#include "glowroom/render/view_cache.hpp"

namespace glowroom {

Frame ViewCache::draw(RoomPass& room, const LampLight& lampLight, const Instant& instant, const Eye& eye, int samples) {
  const Key key{eye, instant.buttons, samples, room.revision()};
  redrew_ = key != key_;
  if (redrew_) {
    if (eye.size != key_.eye.size || samples != key_.samples) resize(eye.size, samples);
    key_ = key;
    device_.timers.startPass("room");
    room.draw(layersFramebuffer_, eye, instant.buttons);
    if (samples > 1) resolve(samples);
  }
  device_.timers.startPass("relight");
  relight(lampLight, *instant.stage, eye);
  room.outside().drawMoving(sceneFramebuffer_, eye, *instant.stage, instant.cityPhase, instant.cityPeriod);
  return {eye.size, eye.lens.view, eye.lens.projection(), color_.id(), depth_.id(), nearDepth_.id(), nearShare_.id()};
}

void ViewCache::resize(ivec2 size, int samples) {
  for (gl::Texture& layer : layers_) layer.ensure("room layer", {.format = kLayerFormat, .size = size});
  depth_.ensure("depth", {.format = GL_DEPTH_COMPONENT24, .size = size});
  color_.ensure("scene", {.size = size});
  relightFramebuffer_.attach({color_.id()});
  sceneFramebuffer_.attach({color_.id()}, depth_.id());
  if (samples == 1) {
    layersFramebuffer_.attach({layers_[0].id(), layers_[1].id()}, depth_.id());
    edgesFramebuffer_.attach({0, 0});
    sampled_ = {};
    nearDepth_ = {};
    nearShare_ = {};
    return;
  }
  for (std::size_t i = 0; i < sampled_.size(); ++i) {
    sampled_.at(i).ensure("room samples",
                          {i < 2 ? kLayerFormat : GL_DEPTH_COMPONENT24, size, GL_TEXTURE_2D_MULTISAMPLE, samples});
  }
  nearDepth_.ensure("near depth", {.format = GL_R32F, .size = size});
  nearShare_.ensure("near share", {.format = GL_R8, .size = size});
  layersFramebuffer_.attach({sampled_[0].id(), sampled_[1].id()}, sampled_[2].id());
  edgesFramebuffer_.attach({nearDepth_.id(), nearShare_.id()}, depth_.id());
}

void ViewCache::resolve(int samples) {
  device_.timers.startPass("resolve");
  const ivec2 size = color_.size();
  for (GLuint layer = 0; layer < 2; ++layer) {
    resolveFramebuffer_.attach({layers_.at(layer).id()});
    glNamedFramebufferReadBuffer(layersFramebuffer_.id(), GL_COLOR_ATTACHMENT0 + layer);
    glBlitNamedFramebuffer(layersFramebuffer_.id(), resolveFramebuffer_.id(), 0, 0, size.x, size.y, 0, 0, size.x,
                           size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  }
  device_.beginPass(edgesFramebuffer_, size, {.depth = gl::Depth::Write});
  device_.useOnScreen("room/edges.frag", "SAMPLES=" + std::to_string(samples));
  device_.bind(0, sampled_[2].id());
  device_.drawScreen();
}

void ViewCache::relight(const LampLight& lampLight, const Stage& stage, const Eye& eye) {
  std::vector<vec4> centres;
  for (const PlacedLamp& lamp : stage.lamps) centres.emplace_back(lamp.centre(), lamp.strength());
  device_.beginPass(relightFramebuffer_, eye.size);
  device_.useOnScreen("room/relight.frag", "LAMPS=" + std::to_string(centres.size()))
      .set("uWorldFromClip", glm::inverse(eye.clipFromWorld()))
      .set("uRoomDepthShare", Lens::kRoomDepthShare)
      .set("uLampCentres", centres);
  device_.bind(0, layers_[0].id());
  device_.bind(1, layers_[1].id());
  device_.bind(2, nearDepth_.id() != 0 ? nearDepth_.id() : depth_.id());
  device_.bind(3, lampLight.texture(), gl::Sampling::Linear);
  device_.drawScreen();
}

}  // namespace glowroom
