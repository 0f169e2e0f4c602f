// A house plant: pointed leaves on arching stalks.
#include "glowroom/geometry/shapes/forms.hpp"

namespace glowroom {
namespace {

/// With a `pattern_size` of this, one tile of veins lies on each leaf.
constexpr float kLeafTile = 0.1F;

using Spine = std::function<vec3(float)>;

/// Along `spine` from `start` to 1. `side` is level, and across it.
void addBlade(MeshBuilder& builder, const Spine& spine, float start, vec3 side, ivec2 count, Random& random) {
  constexpr float kThickness = 0.0006F;
  const float length = glm::distance(spine(start), spine(1));
  const float width = 0.25F * length * random.between(0.85F, 1.2F);
  const float roll = random.between(-0.7F, 0.7F);
  const float twist = random.between(-0.7F, 0.7F);
  const float bend = random.between(-0.14F, 0.14F);
  const float phase = random.between(0, kTau);
  const float dry = random.chance(0.35F) ? 1 : 0.2F;
  addTwoSided(builder, count, kThickness, [&](float u, float even) {
    const float v = even * (0.35F + even * (1.45F - 0.8F * even));  // most rows where the outline turns
    const float t = glm::mix(start, 1.0F, v);
    const vec3 level = normalizeOr(glm::cross(1e3F * (spine(t + 0.01F) - spine(t)), side), vec3(0, 1, 0));
    const float angle = roll * std::sqrt(v) + twist * v * v;
    const vec3 face = level * std::cos(angle) - side * std::sin(angle);
    const vec3 sideways = side * std::cos(angle) + level * std::sin(angle);

    const float x = 2 * u - 1;
    const float wave = std::sin(15 * v + phase + 2 * x) + 0.5F * std::sin(24 * v - 2 * phase + 4 * x);
    const float oval = std::pow(std::max(std::sin(kPi * std::pow(v, 0.8F)), 0.0F), 0.85F);
    const float half = width * (0.015F + oval * (1 - 0.5F * glm::smoothstep(0.7F, 1.0F, v))) * (1 + 0.025F * wave);
    // Folded along the midrib, arched on each side of it, and rippled at the edge.
    const float lift = 0.5F * std::abs(x) - 0.36F * x * x + 0.075F * wave * x * x;
    const vec3 place = spine(t) + sideways * (x * half + bend * length * v * v) + face * half * lift;
    const float mottle = 1 + 0.25F * lumps({1.5F * x, 4 * v, phase}, 1);
    const vec3 tint = glm::mix(vec3(mottle) * (1.0F + vec3(0.3F, 0.15F, 0) * x * x), vec3(3.2F, 1, 0.8F),
                               dry * glm::smoothstep(0.9F, 1.0F, v));
    return SurfacePoint{.position = place, .tint = tint, .uv = kLeafTile * vec2(0.48F * x * half / width, v - 0.5F)};
  });
}

}  // namespace

/// Leaves come at the golden angle: the young ones upright in the middle, the old ones spreading.
void addPlant(MeshBuilder& builder, const Geometry& plant) {
  constexpr float kGoldenAngle = 2.39996F;
  const bool close = lightTexelFor(plant) < kCloseLightTexel;
  Random random(plant.seed);
  for (int leaf = 0; leaf < plant.count; ++leaf) {
    const float age = ratio(2 * leaf + 1, 2 * plant.count);
    const float angle = kGoldenAngle * static_cast<float>(leaf + plant.seed) + random.between(-0.3F, 0.3F);
    const vec3 outward(std::sin(angle), 0, std::cos(angle));
    const vec3 side(outward.z, 0, -outward.x);
    const float spread = (0.12F + 0.4F * std::sqrt(age)) * random.between(0.8F, 1.05F);
    const float height = (1.12F - 0.75F * age) * random.between(0.8F, 1.1F);
    const float droop = 0.2F + 0.85F * age;
    const Spine spine = [&](float t) {
      return plant.size * (outward * spread * (0.04F + 0.14F * age + 0.2F * t + 0.68F * t * t) +
                           vec3(0, height * (t * (1 + droop) - droop * 1.25F * cube(t)), 0));
    };
    const float bladeStart = random.between(0.48F, 0.6F) - 0.1F * age;
    const int pieces = close ? 7 : 5;
    std::vector<vec3> stalk;
    for (int i = 0; i <= pieces; ++i) stalk.push_back(spine(ratio(i, pieces) * (bladeStart + 0.02F)));
    builder.color = vec3(0.75F, 0.8F, 0.6F) * random.between(0.7F, 1.1F);
    builder.addTube(
        stalk, [&](std::size_t i) { return vec2(plant.size.y * (0.0042F + 0.007F * square(1 - ratio(i, pieces)))); },
        close ? 5 : 3);

    builder.color =
        glm::mix(vec3(1.4F, 1.35F, 0.7F), vec3(0.6F, 0.72F, 0.8F), saturate(age + random.between(-0.3F, 0.4F)));
    addBlade(builder, spine, bladeStart, side, close ? ivec2(7, 15) : ivec2(5, 9), random);
  }
}

}  // namespace glowroom
