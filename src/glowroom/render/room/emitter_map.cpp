#include "glowroom/render/room/emitter_map.hpp"

#include "room/emitter_map.h"

namespace glowroom {
namespace {

using namespace glsl::room;

vec3 octahedralDecode(vec2 place) {
  const float y = 1 - std::abs(place.x) - std::abs(place.y);
  if (y < 0) place = (1.0F - glm::abs(vec2(place.y, place.x))) * glm::sign(place);
  return glm::normalize(vec3(place.x, y, place.y));
}

void appendEmitter(const Emission& emission, std::vector<vec4>& texels) {
  for (int texel = 0; texel < EMITTER_MAP_TEXELS * EMITTER_MAP_TEXELS; ++texel) {
    const vec3 direction = octahedralDecode(
        vec2(texel % EMITTER_MAP_TEXELS, texel / EMITTER_MAP_TEXELS) * (2.0F / (EMITTER_MAP_TEXELS - 1)) - 1.0F);
    float cover = 0;
    for (const Emission::Shadow& shadow : emission.shadows) {
      cover += shadow.strength / square(1 + shadow.sharpness * (1 - glm::dot(direction, shadow.direction)));
    }
    texels.emplace_back(emission.color * glm::mix(vec3(1.12F), emission.shadowTint, cover / (0.6F + cover)), 1);
  }
}

}  // namespace

void EmitterMap::update(std::span<const Emitter> emitters, std::span<const Emission> emissions) {
  std::vector<vec4> texels;
  for (const Emission& emission : emissions) appendEmitter(emission, texels);
  centres_.clear();
  for (const Emitter& emitter : emitters) centres_.emplace_back(emitter.centre, emitter.strength);
  if (texels.empty()) texels.resize(EMITTER_MAP_TEXELS, vec4(0));
  texture_.ensure("emitter light", {.size = {EMITTER_MAP_TEXELS, texels.size() / EMITTER_MAP_TEXELS}});
  texture_.upload(GL_RGBA, GL_FLOAT, texels.data());
}

void EmitterMap::bind(gl::Device& device) const {
  EmitterCentres uniforms{};
  static_assert(std::size(uniforms.centres) == limits::kEmitters);
  glsl::fill(uniforms.centres, centres_);
  device.set(uEmitterCentres, uniforms);
  device.bind(uEmitterMap, texture_.id(), gl::Sampling::Linear);
}

}  // namespace glowroom
