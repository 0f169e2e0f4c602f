#include "glowroom/render/room/emitter_map.hpp"

namespace glowroom {
namespace {

constexpr std::size_t kMaxShapes = 49;  // with more they are small, and their patterns would even out

vec3 unfold(vec2 place) {
  const float y = 1 - std::abs(place.x) - std::abs(place.y);
  if (y < 0) place = (1.0F - glm::abs(vec2(place.y, place.x))) * glm::sign(place);
  return glm::normalize(vec3(place.x, y, place.y));
}

/// Wax between the bottle's middle and the room deepens and dims the light that goes that way.
void appendLamp(const PlacedLamp& lamp, const LampPose& pose, std::vector<vec4>& texels) {
  struct Patch {
    vec3 direction;
    float sharpness;
    float strength;
  };
  std::vector<Patch> patches;
  for (const WaxShape& shape : std::span(pose.shapes).first(std::min(pose.shapes.size(), kMaxShapes))) {
    const float inside =
        glm::smoothstep(0.0F, 0.03F, std::min(shape.centre.y - Vessel::kBottom, Vessel::kTop - shape.centre.y));
    if (shape.radius <= 0 || inside == 0) continue;
    // The liquid is a lens that spreads sideways offsets widely.
    const vec3 offset = transformPoint(lamp.worldFromLamp, shape.centre * vec3(3, 1, 3)) - lamp.centre();
    const float sharpness = std::min(glm::dot(offset, offset) / square(1.6F * shape.radius), 14.0F);
    patches.push_back({normalizeOr(offset, vec3(0, 1, 0)), sharpness,
                       inside * saturate(shape.radius / 0.016F) * saturate(sharpness / 3)});
  }

  const vec3 light = pose.light();
  const vec3 throughWax = 0.3F + 0.4F * vec3(pose.palette.base) / std::max(largest(pose.palette.base), 0.01F);
  for (int texel = 0; texel < EmitterMap::kTexels * EmitterMap::kTexels; ++texel) {
    const vec3 direction = unfold(
        vec2(texel % EmitterMap::kTexels, texel / EmitterMap::kTexels) * (2.0F / (EmitterMap::kTexels - 1)) - 1.0F);
    float cover = 0;
    for (const Patch& patch : patches)
      cover += patch.strength / square(1 + patch.sharpness * (1 - glm::dot(direction, patch.direction)));
    texels.emplace_back(light * glm::mix(vec3(1.12F), throughWax, cover / (0.6F + cover)), 1);
  }
}

}  // namespace

void EmitterMap::update(const FrameSnapshot& snapshot) {
  std::vector<vec4> texels;
  for (std::size_t i = 0; i < snapshot.lamps.size(); ++i)
    appendLamp(snapshot.renderScene->lamps[i], snapshot.lamps[i], texels);
  centres_.clear();
  for (const PlacedLamp& lamp : snapshot.renderScene->lamps) centres_.emplace_back(lamp.centre(), lamp.strength());
  if (texels.empty()) texels.resize(kTexels, vec4(0));
  texture_.ensure("lamp light", {.size = {kTexels, texels.size() / kTexels}});
  texture_.upload(GL_RGBA, GL_FLOAT, texels.data());
}

void EmitterMap::bind(const gl::Device& device, const gl::Program& program) const {
  program.set("uLampCentres", centres_);
  device.bind(7, texture_.id(), gl::Sampling::Linear);
}

}  // namespace glowroom
