#include "glowroom/render/room/emitter_map.hpp"

#include "room/emitter_light.h"
#include "room/emitter_map.h"

namespace glowroom {

using namespace glsl::room;

void EmitterMap::update(gl::Device& device, std::span<const Emitter> emitters, std::span<const Emission> emissions) {
  centres_.clear();
  for (const Emitter& emitter : emitters) centres_.emplace_back(emitter.centre, emitter.strength);
  target_.ensure(GL_RGBA16F, EMITTER_MAP_TEXELS * ivec2(1, std::max<std::size_t>(emitters.size(), 1)));
  int row = 0;
  for (const Emission& emission : emissions) {
    EmissionUniforms uniforms{.color = emission.color,
                              .shadowCount = 0,
                              .shadowTint = emission.shadowTint,
                              .caustics = emission.caustics,
                              .shadows = {}};
    uniforms.shadowCount = glsl::fill(uniforms.shadows, emission.shadows, [](const Emission::Shadow& shadow) {
      return vec4(shadow.strength * shadow.direction, shadow.sharpness);
    });
    device.beginPass(target_, {.region = EMITTER_MAP_TEXELS * ivec4(0, row, 1, row + 1)});
    device.use("room/emitter_light.frag");
    device.set(uEmission, uniforms);
    device.drawScreen();
    ++row;
  }
}

void EmitterMap::bind(gl::Device& device) const {
  EmitterCentres uniforms{};
  static_assert(std::size(uniforms.centres) == limits::kEmitters);
  glsl::fill(uniforms.centres, centres_);
  device.set(uEmitterCentres, uniforms);
  device.bind(uEmitterMap, target_.id(), gl::Sampling::Linear);
}

}  // namespace glowroom
