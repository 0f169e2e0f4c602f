#include "glowroom/nodes/lamp/lamp_body.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace glowroom {
namespace {

constexpr float kWall = 0.0012F;
constexpr float kOverlap = 0.003F;  // of metal over glass
constexpr float kEdge = 0.0012F;

/// Profiles are (radius, y, 0). A long curve is rounded by itself, so that the edges beside it stay crisp.
std::vector<vec3> joined(std::vector<vec3> start, const std::vector<vec3>& curve, const std::vector<vec3>& end) {
  for (const auto& part : {roundCorners(curve, 1), end}) start.insert(start.end(), part.begin(), part.end());
  return roundCorners(start, kEdge);
}

std::vector<vec3> baseProfile(const LampBody& body) {
  const float r = body.bottomRadius + kWall;
  const float lip = Vessel::kBottom + kOverlap;
  const std::vector<vec3> collar{{r - 0.0015F, lip - 0.014F, 0}, {r + 0.001F, lip - 0.013F, 0}, {r + 0.001F, lip, 0},
                                 {r - 0.002F, lip, 0},           {r - 0.002F, lip - 0.004F, 0}, {0, lip - 0.004F, 0}};
  const float under = lip - 0.016F;
  if (body.outline == Outline::Rocket) {
    return joined({{0, 0.028F, 0}, {0.5F * r, 0.022F, 0}},
                  {{0.36F * r, 0.04F, 0}, {0.85F * r, 0.075F, 0}, {r, under, 0}}, collar);
  }
  const float foot = body.outline == Outline::Tapered ? r + 0.022F : r + 0.005F;
  const float waist = body.outline == Outline::Tapered ? r - 0.011F : r + 0.002F;
  return joined({{0, 0, 0}, {foot, 0, 0}, {foot, 0.007F, 0}},
                {{foot - 0.003F, 0.0085F, 0}, {std::max(waist, 0.001F), 0.055F, 0}, {r, under, 0}}, collar);
}

std::vector<vec3> capProfile(const LampBody& body) {
  const float r = body.topRadius + kWall;
  const float lip = Vessel::kTop - kOverlap;
  const std::vector<vec3> collar{{0, lip + 0.004F, 0}, {r - 0.001F, lip + 0.004F, 0},  {r - 0.001F, lip, 0},
                                 {r + 0.001F, lip, 0}, {r + 0.0005F, lip + 0.007F, 0}, {r - 0.0015F, lip + 0.008F, 0}};
  const vec3 start(r - 0.001F, lip + 0.01F, 0);
  switch (body.outline) {
    case Outline::Rocket: return joined(collar, {start, {0.7F * r, 0.425F, 0}, {0, 0.462F, 0}}, {});
    case Outline::Cylinder: return joined(collar, {start, {r, 0.402F, 0}, {0.8F * r, 0.405F, 0}, {0, 0.405F, 0}}, {});
    default: return joined(collar, {start, {0.76F * r, 0.422F, 0}, {0.55F * r, 0.43F, 0}, {0, 0.43F, 0}}, {});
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
  constexpr std::array kColors{0xd4d6daU, 0xf0d094U, 0xeaa581U, 0x4a4a50U};
  const Color color = Color::rgb(kColors.at(static_cast<std::size_t>(finish)));
  return {.color = color,
          .secondColor = Color::fromSrgb(color.srgb() * 0.88F),
          .pattern = Pattern::Brushed,
          .patternSize = 0.12F,
          .bump = 0.35F,
          .roughness = finish == Finish::Copper ? 0.2F : 0.28F,
          .metallic = 0.85F};
}

}  // namespace glowroom
