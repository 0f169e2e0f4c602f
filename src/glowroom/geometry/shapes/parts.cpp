#include "glowroom/geometry/shapes/parts.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace glowroom {

std::vector<vec3> pointsOf(const Rows& rows) {
  std::vector<vec3> points;
  for (const auto& row : rows) points.emplace_back(row[0], row[1], row.size() > 2 ? row[2] : 0);
  return points;
}

std::vector<vec3> roundedPoints(const Geometry& geometry) {
  return roundCorners(pointsOf(geometry.points), geometry.rounding);
}

float lengthOf(std::span<const vec3> line) {
  float length = 0;
  for (std::size_t i = 1; i < line.size(); ++i) length += glm::distance(line[i - 1], line[i]);
  return length;
}

std::vector<vec3> spacedEvenly(std::span<const vec3> line, int pieces) {
  const float length = lengthOf(line);
  std::vector<vec3> points;
  std::size_t next = 1;
  float passed = 0;
  const auto stretch = [&] { return std::max(glm::distance(line[next - 1], line[next]), 1e-9F); };
  for (int i = 0; i <= pieces; ++i) {
    const float wanted = length * ratio(i, pieces);
    for (; next + 1 < line.size() && passed + stretch() < wanted; ++next) passed += stretch();
    points.push_back(glm::mix(line[next - 1], line[next], saturate((wanted - passed) / stretch())));
  }
  return points;
}

float lightTexelFor(const Geometry& geometry) {
  if (geometry.lightDetail > 0) return std::max(geometry.lightDetail, 0.002F);
  Bounds bounds;
  for (const vec3 point : roundedPoints(geometry)) bounds.add(point * vec3(geometry.form == Form::Lathe ? 2 : 1, 1, 1));
  const float longest = largest(bounds.empty() ? geometry.size : bounds.size());
  return std::max({0.045F * std::sqrt(longest), 0.006F, longest / 60});
}

mat4 moved(vec3 offset) { return glm::translate(mat4(1), offset); }

mat4 pointing(vec3 origin, vec3 axis) {
  const mat3 basis = basisAround(axis);
  return moved(origin) * mat4(mat3(basis[1], axis, basis[0]));
}

float lumps(vec3 point, std::uint32_t seed) {
  // Two slanted views of the point, so that no direction is left without change.
  return valueNoise({point.x + 0.4F * point.y, point.z + 0.7F * point.y}, hash(seed, 0)) +
         valueNoise({point.y - 0.5F * point.z, 0.8F * point.x + 0.5F * point.z}, hash(seed, 1)) - 1;
}

void addTwoSided(MeshBuilder& builder, ivec2 count, float thickness,
                 const std::function<SurfacePoint(float u, float v)>& point) {
  constexpr float kNudge = 0.002F;
  for (const float side : {1.0F, -1.0F}) {
    builder.addSheet(count, [&](int i, int j) {
      const float u = 0.5F + side * (ratio(i, count.x - 1) - 0.5F);
      const float v = ratio(j, count.y - 1);
      const float inner = std::clamp(v, 0.02F, 0.98F);
      const vec3 across = point(u + kNudge, inner).position - point(u - kNudge, inner).position;
      const vec3 along = point(u, inner + kNudge).position - point(u, inner - kNudge).position;
      SurfacePoint result = point(u, v);
      result.normal = side * normalizeOr(glm::cross(1e3F * across, 1e3F * along), vec3(0, 0, 1));
      result.position += 0.5F * thickness * result.normal;
      if (result.uv) result.uv->x *= side;  // to keep with the tangent
      return result;
    });
  }
}

void addSphere(MeshBuilder& builder, vec3 size, int rings) {
  builder.addSheet({2 * rings + 1, rings + 1}, [&](int u, int v) {
    const float round = kPi * ratio(u - rings, rings);
    const float up = kPi * ratio(v, rings);
    const vec3 unit(std::sin(round) * std::sin(up), -std::cos(up), std::cos(round) * std::sin(up));
    return SurfacePoint{0.5F * size * unit, unit / size};
  });
}

}  // namespace glowroom
