#include "glowroom/nodes/lamp/lamp_light.hpp"

namespace glowroom {
namespace {

constexpr float kStrength = 0.15F;  // as received at one metre
constexpr float kDownward = 0.31F;  // the bulb shines up through the bottle, and only the wax sends light back down
constexpr float kCaustics = 0.55F;
constexpr float kCentreHeight = 0.42F;   // below the middle, since the bulb is at the bottom
constexpr std::size_t kMaxShadows = 48;  // more shapes than this are small, and their shadows would even out

/// A point on the bottle's axis, from 0 at its bottom to 1 at its top.
vec3 axisAt(float height, const mat4& worldFromLamp) {
  return transformPoint(worldFromLamp, {0, Vessel::kBottom + height * Vessel::kHeight, 0});
}

}  // namespace

Emitter lampEmitter(const std::string& node, float radius, const mat4& worldFromLamp) {
  return {.node = node,
          .bottom = axisAt(0.04F, worldFromLamp),
          .top = axisAt(0.85F, worldFromLamp),
          .centre = axisAt(kCentreHeight, worldFromLamp),
          .radius = radius * glm::length(vec3(worldFromLamp[0])),
          .strength = kStrength * square(glm::length(vec3(worldFromLamp[1]))),
          .downward = kDownward};
}

Emission lampEmission(const LampPose& pose, const mat4& worldFromLamp) {
  const vec3 waxColor = pose.palette.base;
  Emission emission{.color = pose.light(),
                    .warmth = pose.power,
                    .shadowTint = 0.12F + 0.45F * waxColor / std::max(largest(waxColor), 0.01F),
                    .caustics = kCaustics};
  const vec3 centre = axisAt(kCentreHeight, worldFromLamp);
  for (const WaxShape& shape : std::span(pose.shapes).first(std::min(pose.shapes.size(), kMaxShadows))) {
    const float inside =
        glm::smoothstep(0.0F, 0.03F, std::min(shape.centre.y - Vessel::kBottom, Vessel::kTop - shape.centre.y));
    if (shape.radius <= 0 || inside == 0) continue;
    // The liquid is a lens that spreads sideways offsets widely.
    const vec3 offset = transformPoint(worldFromLamp, shape.centre * vec3(3, 1, 3)) - centre;
    const float sharpness = std::min(glm::dot(offset, offset) / square(1.6F * shape.radius), 22.0F);
    emission.shadows.push_back({normalizeOr(offset, vec3(0, 1, 0)), sharpness,
                                inside * saturate(shape.radius / 0.016F) * saturate(sharpness / 3)});
  }
  return emission;
}

}  // namespace glowroom
