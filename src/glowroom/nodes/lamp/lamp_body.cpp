#include "glowroom/nodes/lamp/lamp_body.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace glowroom {
namespace {

constexpr float kWall = 0.0003F;
constexpr float kOverlap = 0.003F;  // of metal over glass
constexpr float kEdge = 0.0013F;

/// Profiles are (radius, y, 0). A long curve is rounded by itself, so that the edges beside it stay crisp.
std::vector<vec3> joined(std::vector<vec3> start, const std::vector<vec3>& curve, const std::vector<vec3>& end) {
  for (const auto& part : {roundCorners(curve, 1), end}) start.insert(start.end(), part.begin(), part.end());
  return roundCorners(start, kEdge);
}

/// Spun sheet: straight cones, which draw reflections out into streaks, with a rolled foot and a seam at the waist.
std::vector<vec3> baseProfile(const LampBody& body) {
  const float r = body.bottomRadius + kWall;
  const float lip = Vessel::kBottom + kOverlap;
  const std::vector<vec3> rim{
      {r + 0.0006F, lip, 0}, {r - 0.002F, lip, 0}, {r - 0.002F, lip - 0.004F, 0}, {0, lip - 0.004F, 0}};
  if (body.outline == Outline::Rocket) {
    return joined({{0, 0.028F, 0}, {0.5F * r, 0.022F, 0}},
                  {{0.36F * r, 0.04F, 0}, {0.85F * r, 0.075F, 0}, {r, lip - 0.016F, 0}}, rim);
  }
  constexpr float kWaistHeight = 0.08F;
  const float foot = body.outline == Outline::Tapered ? r + 0.02F : r + 0.005F;
  const float waist = std::max(body.outline == Outline::Tapered ? r - 0.0155F : r + 0.0006F, 0.003F);
  return joined({{0, 0, 0},
                 {foot - 0.001F, 0, 0},
                 {foot + 0.0005F, 0.002F, 0},
                 {foot - 0.001F, 0.004F, 0},
                 {foot - 0.002F, 0.004F, 0},
                 {waist + 0.0004F, kWaistHeight - 0.0006F, 0},
                 {waist - 0.0008F, kWaistHeight, 0},
                 {waist + 0.0004F, kWaistHeight + 0.0006F, 0}},
                {}, rim);
}

std::vector<vec3> capProfile(const LampBody& body) {
  const float r = body.topRadius + kWall;
  const float lip = Vessel::kTop - kOverlap;
  const std::vector<vec3> rim{
      {0, lip + 0.004F, 0}, {r - 0.001F, lip + 0.004F, 0}, {r - 0.001F, lip, 0}, {r + 0.0005F, lip, 0}};
  const auto flatTop = [&](float radius, float top) {
    constexpr float kShoulder = 0.003F;
    return joined(
        rim, {{radius + 0.0003F, top - kShoulder, 0}, {radius, top, 0}, {std::max(radius - kShoulder, 0.0F), top, 0}},
        {{0, top + 0.0008F, 0}});
  };
  switch (body.outline) {
    case Outline::Rocket: return joined(rim, {{r - 0.001F, lip + 0.01F, 0}, {0.7F * r, 0.425F, 0}, {0, 0.462F, 0}}, {});
    case Outline::Cylinder: return flatTop(r, 0.404F);
    default: return flatTop(0.78F * r, 0.429F);
  }
}

}  // namespace

LampBody::LampBody(const LampParams& params)
    : outline(params.outline),
      bottomRadius(Vessel(params).radiusAt(Vessel::kBottom + kOverlap)),
      topRadius(Vessel(params).radiusAt(Vessel::kTop - kOverlap)) {}

Mesh LampBody::mesh() const {
  MeshBuilder builder(0.007F);
  builder.addLathe(baseProfile(*this));
  builder.addLathe(capProfile(*this));
  for (int leg = 0; leg < (outline == Outline::Rocket ? 3 : 0); ++leg) {
    builder.transform = glm::rotate(mat4(1), kTau * (ratio(leg, 3) + 0.5F), vec3(0, 1, 0));
    const std::array path{vec3(0, 0.105F, 0.7F * bottomRadius), vec3(0, 0.07F, bottomRadius + 0.03F),
                          vec3(0, 0.001F, bottomRadius + 0.038F)};
    builder.addTube(roundCorners(path, 1), 0.0045F);
  }
  return builder.finish();
}

mat4 LampBody::buttonSeat() const {
  const float height = outline == Outline::Rocket ? 0.092F : 0.062F;
  const std::vector<vec3> points = baseProfile(*this);
  const auto above = std::ranges::find_if(points, [&](vec3 point) { return point.y > height; });
  const vec3 along = glm::normalize(*above - above[-1]);
  const vec3 seat = above[-1] + along * (height - above[-1].y) / along.y;
  const vec3 outward(0, -along.x, along.y);
  return {vec4(1, 0, 0, 0), vec4(outward, 0), vec4(glm::cross(vec3(1, 0, 0), outward), 0), vec4(0, height, seat.x, 1)};
}

Material finishMaterial(Finish finish) {
  constexpr std::array kColors{0xc4c6caU, 0xd4a878U, 0xdc9878U, 0x404046U};
  const Color color = Color::rgb(kColors.at(static_cast<std::size_t>(finish)));
  return {.color = color,
          .secondColor = Color::fromSrgb(color.srgb() * 0.96F),
          .pattern = Pattern::Brushed,
          .patternSize = 0.12F,
          .bump = 0.12F,
          .roughness = 0.1F,
          .metallic = 0.97F};
}

}  // namespace glowroom
