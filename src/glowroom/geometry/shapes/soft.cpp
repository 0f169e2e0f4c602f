// Things that sag, swell or heap up: cloth, cushions and snow.
#include "glowroom/geometry/shapes/forms.hpp"

namespace glowroom {
namespace {

/// Places from one end of an axis to the other, closer together where the edges are rounded.
std::vector<float> placesAlong(float half, float rounding, int pieces) {
  std::vector<float> places{-half, 0.55F * rounding - half};
  const float flat = std::max(half - rounding, 0.2F * half);
  for (int i = 0; i <= pieces; ++i) places.push_back(flat * (2 * ratio(i, pieces) - 1));
  places.insert(places.end(), {half - 0.55F * rounding, half});
  return places;
}

/// A rounded box, each point of which is handed to `deform` with the way that it faces.
void addSoftBox(MeshBuilder& builder, const Geometry& box, ivec3 pieces,
                const std::function<SurfacePoint(vec3 place, vec3 outward)>& deform) {
  const vec3 half = 0.5F * box.size;
  const float rounding = std::min({std::max(box.rounding, 1e-4F), half.x, half.y, half.z});
  const auto surface = [&](vec3 sharp) {
    const vec3 core = glm::clamp(sharp, rounding - half, half - rounding);
    const vec3 outward = normalizeOr(sharp - core, vec3(0, 1, 0));
    return deform(core + rounding * outward, outward);
  };
  for (int face = 0; face < 6; ++face) {
    const float sign = face < 3 ? 1 : -1;
    const int axis = face % 3;
    const int uAxis = (axis + (face < 3 ? 1 : 2)) % 3;
    const int vAxis = 3 - axis - uAxis;
    const std::vector<float> us = placesAlong(half[uAxis], rounding, pieces[uAxis]);
    const std::vector<float> vs = placesAlong(half[vAxis], rounding, pieces[vAxis]);
    const vec3 uStep = mat3(0.1F * rounding)[uAxis];
    const vec3 vStep = mat3(0.1F * rounding)[vAxis];
    builder.coarseness = axis == 1 && sign < 0 ? 3 : 1;
    builder.addSheet({us.size(), vs.size()}, [&](int u, int v) {
      const vec3 sharp = mat3(sign * half[axis])[axis] + mat3(us[u])[uAxis] + mat3(vs[v])[vAxis];
      SurfacePoint point = surface(sharp);
      point.normal = glm::cross(1e3F * (surface(sharp + uStep).position - surface(sharp - uStep).position),
                                1e3F * (surface(sharp + vStep).position - surface(sharp - vStep).position));
      return point;
    });
  }
  builder.coarseness = 1;
}

}  // namespace

/// Even pleats at the rail, which wander, merge and deepen on the way down to a doubled hem.
void addCloth(MeshBuilder& builder, const Geometry& cloth) {
  constexpr float kThickness = 0.001F;
  constexpr int kRows = 15;
  constexpr float kHem = 0.035F;  // of the height
  const auto folds = static_cast<float>(cloth.count);
  const int perFold = lightTexelFor(cloth) < kCloseLightTexel ? 14 : 8;
  addTwoSided(builder, {perFold * cloth.count + 1, kRows + 1}, kThickness, [&](float u, float v) {
    // The first four rows are the hem's foot, the hem's top, its stitches and the cloth above.
    const float row = v * kRows;
    const float drop = 1 - (row < 1   ? kHem * row
                            : row < 3 ? kHem + 0.0015F * (row - 1)
                                      : glm::mix(kHem + 0.003F, 1.0F, (row - 3) / (kRows - 3)));
    const auto wander = [&](float scale, int layer) {
      return valueNoise({u * folds * scale, 1.7F * drop}, hash(cloth.seed, layer)) - 0.5F;
    };
    const float phase = kTau * (u * folds + (0.25F + drop) * 0.9F * wander(0.6F, 0));
    const float depth = (0.55F + 0.45F * glm::smoothstep(0.0F, 0.4F, drop)) * (0.78F + 0.7F * wander(0.9F, 1));
    const float drawn = cloth.gather * glm::smoothstep(0.0F, 0.75F, drop);
    const float across = (u - 0.5F + 0.075F * std::sin(2 * phase) / folds) * (1 - std::abs(drawn)) + 0.5F * drawn;
    const float out = 0.5F * depth * std::sin(phase) + 0.16F * drop * wander(2.7F, 2);
    const float shade = 1 - 0.3F * bell(2 * (row - 2)) - (row < 1.5F ? 0.1F : 0);
    return SurfacePoint{.position = cloth.size * vec3(across, -drop * (1 - 0.004F * (1 + std::cos(phase))), out),
                        .tint = vec3(shade)};
  });
}

/// Fullest in the middle of its two broad sides, and drawn in at the seams.
void addCushion(MeshBuilder& builder, const Geometry& cushion) {
  const vec3 half = 0.5F * cushion.size;
  const float thinnest = std::min({half.x, half.y, half.z});
  const int thin = half.y == thinnest ? 1 : half.z == thinnest ? 2 : 0;
  ivec3 pieces(5);
  pieces[thin] = 1;
  addSoftBox(builder, cushion, pieces, [&](vec3 place, vec3 outward) {
    vec3 fullness = 1.0F - (place / half) * (place / half);
    fullness[thin] = 1;
    place[thin] *= 0.72F + 0.45F * fullness.x * fullness.y * fullness.z;
    return SurfacePoint{place + outward * 0.11F * thinnest * lumps(place * 3.0F / largest(half), cushion.seed)};
  });
}

/// Doubled over along its front, so that two layers show at the other three sides.
void addFolded(MeshBuilder& builder, const Geometry& cloth) {
  const vec3 half = 0.5F * cloth.size;
  Geometry layers = cloth;
  layers.rounding = std::min(cloth.rounding, 0.55F * half.y);
  addSoftBox(builder, layers, {7, 4, 8}, [&](vec3 place, vec3 outward) {
    const float open = 1 - glm::smoothstep(0.75F, 0.95F, place.z / half.z);
    const float parting = open * bell(place.y / (0.3F * half.y));
    const float upper = glm::smoothstep(-0.3F, 0.3F, place.y / half.y);
    const vec3 level = outward * vec3(1, 0, 1);
    const vec3 sample = place * vec3(3, 1, 3) / largest(half);
    const float slack =
        half.y * (0.25F * lumps(sample + 5 * upper, cloth.seed) - 0.6F * parting - 0.25F * upper * open);
    place.z -= 0.5F * half.y * (1 - open) * square(place.y / half.y);
    place.y += half.y * upper * (0.2F * lumps(sample, cloth.seed + 1) + 0.12F * (1 - open));
    return SurfacePoint{.position = place + level * slack, .tint = vec3(1 - 0.65F * parting)};
  });
}

/// Heaped unevenly, and falling away to a ragged edge.
void addDrift(MeshBuilder& builder, const Geometry& drift) {
  constexpr float kStep = 0.013F;
  const ivec2 count(glm::clamp(vec2(drift.size.x, drift.size.z) / kStep, vec2(12, 14), vec2(110, 40)));
  builder.addSheet(count + 1, [&](int u, int v) {
    // Most rows are where it is steep.
    const vec2 unit(2 * ratio(u, count.x) - 1, std::cos(kPi * ratio(v, count.y)));
    vec3 place = 0.5F * drift.size * vec3(unit.x, 0, unit.y);
    const auto noise = [&](float scale, int layer) { return lumps(scale * place, hash(drift.seed, layer)); };
    const float ends = saturate((1 - std::abs(unit.x)) * drift.size.x / drift.size.z);
    const float heap = std::sqrt(std::max((1 - square(unit.y)) * ends * (2 - ends), 0.0F));
    const float height = heap * (0.72F + 0.22F * noise(8, 0) + 0.13F * noise(24, 1) + 0.07F * noise(55, 2));
    place.z *= (0.88F + 0.14F * noise(14, 3) + 0.07F * noise(50, 4)) * (0.7F + 0.3F * std::sqrt(ends));
    place.y = drift.size.y * (height - 0.5F);
    return SurfacePoint{.position = place, .tint = vec3(0.95F + 0.08F * noise(45, 5))};
  });
}

}  // namespace glowroom
