#include "glowroom/geometry/shapes.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "glowroom/core/random.hpp"

namespace glowroom {
namespace {

std::vector<vec3> roundedPoints(const Geometry& geometry) {
  std::vector<vec3> points;
  for (const auto& row : geometry.points) points.emplace_back(row[0], row[1], row.size() > 2 ? row[2] : 0);
  return roundCorners(points, geometry.rounding);
}

float lightTexelFor(const Geometry& geometry) {
  if (geometry.lightDetail > 0) return std::max(geometry.lightDetail, 0.002F);
  Bounds bounds;
  for (const vec3 point : roundedPoints(geometry)) bounds.add(point * vec3(geometry.form == Form::Lathe ? 2 : 1, 1, 1));
  const float longest = largest(bounds.empty() ? geometry.size : bounds.size());
  return std::max({0.045F * std::sqrt(longest), 0.006F, longest / 60});
}

/// A thin sheet with a front and a back, each lit by itself.
void addTwoSided(MeshBuilder& builder, ivec2 count, const std::function<vec3(float u, float v)>& point) {
  constexpr float kHalfThickness = 0.0005F;
  constexpr float kNudge = 0.002F;
  for (const float side : {1.0F, -1.0F}) {
    builder.addSheet(count, [&](int i, int j) {
      const float u = 0.5F + side * (ratio(i, count.x - 1) - 0.5F);
      const float v = ratio(j, count.y - 1);
      const float inner = std::clamp(v, 0.02F, 0.98F);
      const vec3 across = point(u + kNudge, inner) - point(u - kNudge, inner);
      const vec3 along = point(u, inner + kNudge) - point(u, inner - kNudge);
      const vec3 normal = side * normalizeOr(glm::cross(1e3F * across, 1e3F * along), vec3(0, 0, 1));
      return SurfacePoint{point(u, v) + kHalfThickness * normal, normal};
    });
  }
}

void addSphere(MeshBuilder& builder, vec3 size) {
  const int rings = largest(size) > 0.04F ? 20 : 8;
  builder.addSheet({2 * rings + 1, rings + 1}, [&](int u, int v) {
    const float round = kPi * ratio(u - rings, rings);
    const float up = kPi * ratio(v, rings);
    const vec3 unit(std::sin(round) * std::sin(up), -std::cos(up), std::cos(round) * std::sin(up));
    return SurfacePoint{0.5F * size * unit, unit / size};
  });
}

/// Even pleats at the rail, which wander and deepen on the way down.
void addCloth(MeshBuilder& builder, const Geometry& cloth) {
  const auto folds = static_cast<float>(cloth.count);
  addTwoSided(builder, {12 * cloth.count + 1, 18}, [&](float u, float v) {
    const float drop = 1 - v;
    const auto wander = [&](float scale, int layer) {
      return valueNoise({u * folds * scale, 1.3F * drop}, hash(cloth.seed, layer)) - 0.5F;
    };
    const float phase = kTau * (u * folds + (0.3F + drop) * 0.8F * wander(0.6F, 0));
    const float depth = (0.55F + 0.45F * glm::smoothstep(0.0F, 0.4F, drop)) * (0.8F + 0.6F * wander(0.8F, 1));
    const float drawn = cloth.gather * glm::smoothstep(0.0F, 0.75F, drop);
    const float across = (u - 0.5F + 0.09F * std::sin(2 * phase) / folds) * (1 - std::abs(drawn)) + 0.5F * drawn;
    return cloth.size * vec3(across, -drop, 0.5F * depth * std::sin(phase));
  });
}

void addBooks(MeshBuilder& builder, const Geometry& row) {
  constexpr std::array kCloths{0x8c2f2aU, 0x27465fU, 0xc9b48aU, 0x35563fU, 0xb9772eU,
                               0x2b2b33U, 0x6a4a66U, 0xd8d2c2U, 0x4d7d86U};
  constexpr float kBoard = 0.002F;
  Random random(row.seed);
  std::vector<float> widths(row.count);
  float total = 0;
  for (float& width : widths) {
    width = random.between(0.6F, 1.5F);
    total += width;
  }

  float left = -0.5F * row.size.x;
  std::size_t cloth = random.index(kCloths.size());
  for (const float weight : widths) {
    const float tall = random.between(0.8F, 1);
    const vec3 size = row.size * vec3(0.985F * weight / total, tall, tall * random.between(0.9F, 1));
    const vec3 centre(left + 0.5F * size.x, 0.5F * size.y, 0.5F * (row.size.z - size.z) - random.between(0, 0.012F));
    left += row.size.x * weight / total;
    const auto part = [&](vec3 color, vec3 offset, vec3 partSize, float rounding) {
      builder.color = color;
      builder.transform = glm::translate(mat4(1), centre + offset);
      builder.addBox(glm::max(partSize, 1e-4F), rounding);
    };
    cloth = (cloth + 1 + random.index(kCloths.size() - 1)) % kCloths.size();
    const vec3 cover = Color::rgb(kCloths.at(cloth)).linear();
    const float front = 0.5F * size.z;
    part({0.8F, 0.74F, 0.6F}, vec3(0), size - vec3(2 * kBoard, 0.006F, 0.006F), 0);
    part(cover, {0, 0, front - 0.004F}, {size.x, size.y, 0.008F}, 0.003F);
    for (const float side : {-0.5F, 0.5F})
      part(cover, {side * (size.x - kBoard), 0, -0.002F}, {kBoard, size.y, size.z - 0.004F}, 0);
    const vec3 lettering = luminance(cover) > 0.3F ? vec3(0.05F) : vec3(0.7F, 0.5F, 0.2F);
    const float label = random.between(0.1F, 0.3F);
    part(lettering, {0, 0.15F * size.y, front}, {0.3F * size.x, label * size.y, 0.0004F}, 0);
    part(lettering, {0, -0.38F * size.y, front}, {size.x - 0.006F, 0.003F, 0.0004F}, 0);
  }
}

/// Leaves come at the golden angle: the young ones upright in the middle, the old ones spreading.
void addPlant(MeshBuilder& builder, const Geometry& plant) {
  constexpr float kGoldenAngle = 2.39996F;
  Random random(plant.seed);
  for (int leaf = 0; leaf < plant.count; ++leaf) {
    const float age = ratio(2 * leaf + 1, 2 * plant.count);
    const float angle = kGoldenAngle * static_cast<float>(leaf + plant.seed) + random.between(-0.3F, 0.3F);
    const vec3 outward(std::sin(angle), 0, std::cos(angle));
    const vec3 side(outward.z, 0, -outward.x);
    const float spread = (0.08F + 0.42F * std::sqrt(age)) * random.between(0.8F, 1.05F);
    const float height = (1.05F - 0.6F * age) * random.between(0.8F, 1.1F);
    const float droop = 0.15F + 0.55F * age;
    const auto spine = [&](float t) {
      return plant.size * (outward * spread * (0.05F + 0.3F * t + 0.65F * t * t) +
                           vec3(0, height * (t * (1 + droop) - droop * 1.25F * cube(t)), 0));
    };
    const float bladeStart = random.between(0.45F, 0.58F);
    std::vector<vec3> stalk;
    for (int i = 0; i <= 6; ++i) stalk.push_back(spine(ratio(i, 6) * (bladeStart + 0.03F)));
    builder.color = vec3(1.3F, 1.3F, 0.9F);
    builder.addTube(stalk, 0.004F * plant.size.y, 5);

    const float width = 0.24F * glm::distance(spine(bladeStart), spine(1)) * random.between(0.85F, 1.2F);
    const float roll = random.between(-0.5F, 0.5F);
    builder.color =
        glm::mix(vec3(1.3F, 1.35F, 0.8F), vec3(0.7F, 0.8F, 0.8F), saturate(age + random.between(-0.3F, 0.3F)));
    addTwoSided(builder, {5, 12}, [&](float u, float v) {
      const float t = glm::mix(bladeStart, 1.0F, v);
      const vec3 face = glm::normalize(glm::cross(spine(t + 0.01F) - spine(t), side));
      const float across = (2 * u - 1) * width * 2.6F * std::sqrt(std::max(v, 1e-4F)) * (1.001F - v);
      const float ripple = 0.1F * std::sin(16 * v + 6 * u);
      return spine(t) + side * across + face * (std::abs(across) * (0.35F + ripple) + across * roll);
    });
  }
}

}  // namespace

Mesh buildShape(const Geometry& geometry, bool grain) {
  MeshBuilder builder(lightTexelFor(geometry));
  switch (geometry.form) {
    case Form::Box: builder.addBox(geometry.size, geometry.rounding, grain); break;
    case Form::Sphere: addSphere(builder, geometry.size); break;
    case Form::Lathe: builder.addLathe(roundedPoints(geometry)); break;
    case Form::Tube: builder.addTube(roundedPoints(geometry), geometry.radius); break;
    case Form::Cloth: addCloth(builder, geometry); break;
    case Form::Books: addBooks(builder, geometry); break;
    case Form::Plant: addPlant(builder, geometry); break;
    case Form::Model: break;  // its meshes come from its file
  }
  return builder.finish();
}

Mesh buttonMesh() {
  MeshBuilder builder(0.004F);
  const std::array bezel{vec3(0.0105F, -0.004F, 0), vec3(0.0105F, 0.0018F, 0), vec3(0.008F, 0.0018F, 0),
                         vec3(0.008F, -0.002F, 0)};
  const std::array face{vec3(0.0074F, -0.004F, 0), vec3(0.0074F, 0.0036F, 0), vec3(0.004F, 0.0044F, 0),
                        vec3(0, 0.0044F, 0)};
  builder.color = vec3(0.02F);
  builder.addLathe(roundCorners(bezel, 0.0008F));
  builder.color = vec3(1);
  builder.addLathe(roundCorners(face, 0.0015F));
  return builder.finish();
}

}  // namespace glowroom
