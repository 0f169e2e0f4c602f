// Shapes that follow a path: tubes, mouldings and strings of bulbs.
#include "glowroom/core/limits.hpp"
#include "glowroom/geometry/shapes/forms.hpp"

namespace glowroom {
namespace {

/// A holder and its bulb, along y.
void addBulb(MeshBuilder& builder, float radius, vec3 wire, float brightness) {
  constexpr int kSides = 6;
  const auto scaled = [&](std::vector<vec3> profile) {
    for (vec3& point : profile) point *= radius;
    return profile;
  };
  builder.color = wire;
  builder.addLathe(scaled({{0.55F, -0.3F, 0}, {0.85F, 2.2F, 0}}), kSides);
  builder.color = vec3(brightness);
  builder.addLathe(scaled({{0.8F, 2.2F, 0}, {1, 3.1F, 0}, {0.75F, 4.1F, 0}, {0, 4.6F, 0}}), kSides);
}

}  // namespace

void addStyledTube(MeshBuilder& builder, const Geometry& tube) {
  constexpr int kFlaredPieces = 30;
  std::vector<vec3> path = roundedPoints(tube);
  if (path.size() < 2) return;
  if (tube.flare > 0) path = spacedEvenly(path, kFlaredPieces);
  const float piece = lengthOf(path) / kFlaredPieces;
  const vec2 radii = tube.radius * (1.0F - glm::max(vec2(-tube.flatten, tube.flatten), 0.0F));
  builder.addTube(
      path,
      [&](std::size_t i) {
        const float fromEnd = piece * ratio(std::min(i, path.size() - 1 - i), 1);
        return radii + tube.flare * tube.radius * std::exp(-fromEnd / (0.8F * tube.radius));
      },
      tube.radius < 0.002F   ? 5
      : tube.radius < 0.004F ? 8
                             : 12);
}

void addMoulding(MeshBuilder& builder, const Geometry& moulding) {
  constexpr float kSeam = 0.0003F;  // half the gap at a mitre
  const std::vector<vec3> path = pointsOf(moulding.points);
  const std::vector<vec3> section = roundCorners(pointsOf(moulding.outline), moulding.rounding);
  if (path.size() < 2 || section.size() < 2) return;
  const int pieces = static_cast<int>(path.size()) - 1;
  const bool closed = path.front() == path.back();
  const auto heading = [&](int piece) {
    piece = closed ? (piece + pieces) % pieces : std::clamp(piece, 0, pieces - 1);
    return normalizeOr(path[piece + 1] - path[piece], vec3(0, 1, 0));
  };
  const auto rightOf = [&](int piece) { return glm::cross(heading(piece), vec3(0, 0, 1)); };
  const float back = std::ranges::min(section, {}, [](vec3 point) { return point.y; }).y;
  for (int piece = 0; piece < pieces && builder.triangles() <= limits::kTriangles; ++piece) {
    // The first and last columns turn down to the back, to close the ends.
    builder.addSheet({4, section.size()}, [&](int u, int v) {
      const std::size_t index = section.size() - 1 - v;
      const int corner = piece + u / 2;
      const vec3 sum = rightOf(corner - 1) + rightOf(corner);
      const vec3 mitre = 2.0F * sum / std::max(glm::dot(sum, sum), 0.2F);
      const bool end = u % 3 == 0;
      const vec3 place = path[corner] + mitre * section[index].x + vec3(0, 0, end ? back : section[index].y);
      const vec3 along = directionAt(section, index);
      return SurfacePoint{place + heading(piece) * (u < 2 ? kSeam : -kSeam),
                          vec3(0, 0, along.x) - rightOf(piece) * along.y, vec3(end ? 0.4F : 1)};
    });
  }
}

void addGarland(MeshBuilder& builder, const Geometry& garland) {
  constexpr vec3 kWire(0.0002F, 0.0003F, 0.0004F);  // so dark that it does not glow with the bulbs
  constexpr float kMostPieces = 2000;
  constexpr float kGlass = 0.1F;  // the filament is drawn over it, as a disc
  const std::vector<vec3> line = roundedPoints(garland);
  if (line.size() < 2) return;
  const int pieces = static_cast<int>(std::clamp(lengthOf(line) / (6 * garland.radius), 2.0F, kMostPieces));
  const std::vector<vec3> path = spacedEvenly(line, pieces);
  builder.color = kWire;
  for (const float strand : {0.0F, kPi}) {
    std::vector<vec3> wire;
    vec3 side(0, 0, 1);
    for (int i = 0; i <= pieces; ++i) {
      const vec3 forward = directionAt(path, i);
      side = normalizeOr(side - forward * glm::dot(side, forward), basisAround(forward)[0]);
      const float loose = valueNoise({ratio(i, 5), 0}, garland.seed);
      const float angle = strand + 0.9F * ratio(i, 1) + 2 * loose;
      wire.push_back(path[i] + garland.radius * (0.25F + 0.45F * loose * loose) *
                                   (side * std::cos(angle) + glm::cross(forward, side) * std::sin(angle)));
    }
    builder.addTube(wire, 0.26F * garland.radius, 3);
  }
  Random random(garland.seed);
  for (int bulb = 0; bulb < garland.count; ++bulb) {
    const float along = (bulb == 0 ? 0 : ratio(bulb, 1) + random.between(-0.2F, 0.2F)) /
                        ratio(garland.count, 1);  // the first ends the wire
    // They lean up and forward, clear of whatever the wire lies on.
    const vec2 lean = random.inDisc();
    const vec3 axis = glm::normalize(vec3(1.3F * lean.x, 0.6F + 0.45F * lean.y, 0.55F - 0.5F * lean.y));
    builder.transform = pointing(path[static_cast<std::size_t>(along * ratio(pieces, 1))], axis);
    addBulb(builder, garland.radius, kWire, kGlass);
    builder.markBulb({0, 3 * garland.radius, 0}, garland.radius);
  }
}

}  // namespace glowroom
