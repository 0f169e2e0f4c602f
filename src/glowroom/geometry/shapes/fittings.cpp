// Things that are fixed to a wall. Each has its back at z = 0, and is measured in parts of its size.
#include <glm/gtc/matrix_transform.hpp>

#include "glowroom/geometry/shapes/forms.hpp"

namespace glowroom {
namespace {

constexpr vec3 kOut(0, 0, 1);
constexpr vec3 kDark(0.025F);

/// A round part that stands out from `base`; its outline is in parts of `scale`.
void addDisc(MeshBuilder& builder, vec3 base, vec2 scale, std::vector<vec3> profile, int sides) {
  for (vec3& point : profile) point *= vec3(scale, 0);
  builder.transform = pointing(base, kOut);
  builder.addLathe(profile, sides);
}

/// A flat mark on the last sheet, from `start` to `end` out from `centre`, at `angle` clockwise from the top.
void addMark(MeshBuilder& builder, vec3 centre, float angle, vec2 span, float width) {
  builder.transform = glm::rotate(moved(centre), -angle, kOut);
  builder.color = kDark;
  builder.overlay = true;
  builder.addSheet({2, 2}, [&](int u, int v) {
    return SurfacePoint{{width * (ratio(u, 1) - 0.5F), span[v], 0}, kOut};
  });
  builder.overlay = false;
}

void addScrew(MeshBuilder& builder, vec3 base, float radius, float height, float angle) {
  builder.color = vec3(0.25F);
  addDisc(builder, base, {radius, height}, {{1.2F, 0, 0}, {1.15F, 0.3F, 0}, {1, 0.3F, 0}}, 10);
  builder.color = vec3(0.8F);
  addDisc(builder, base, {radius, height}, {{1, 0.3F, 0}, {0.7F, 0.85F, 0}, {0, 1, 0}}, 10);
  addMark(builder, base + 1.02F * height * kOut, angle, {-0.9F * radius, 0.9F * radius}, 0.3F * radius);
}

void addPlate(MeshBuilder& builder, vec3 size) {
  builder.transform = moved(0.25F * size.z * kOut);
  builder.addBox(size * vec3(1, 1, 1.5F), 0.4F * size.z);
  for (const float side : {-1.0F, 1.0F})
    addScrew(builder, size * vec3(0.39F * side, 0, 1), 0.036F * size.x, 0.1F * size.z, 0.6F + side);
  builder.color = vec3(1);
}

/// The cable leaves the plug downwards, 0.4 of the plate's width below its middle and 0.2 of it in front.
void addSocket(MeshBuilder& builder, vec3 size) {
  addPlate(builder, size);
  const vec3 face = size.z * kOut;
  addDisc(builder, face, vec2(size.x), {{0.32F, 0, 0}, {0.295F, 0.016F, 0}, {0.275F, 0.016F, 0}, {0.23F, 0.001F, 0}},
          28);
  builder.color = kDark;
  const std::vector<vec3> plug{{0.235F, 0, 0}, {0.23F, 0.1F, 0}, {0.2F, 0.12F, 0}, {0.18F, 0.29F, 0}, {0, 0.3F, 0}};
  addDisc(builder, face, vec2(size.x), roundCorners(plug, 0.004F), 24);
  // The ribbed sleeve that takes the cable's strain.
  constexpr int kRibs = 10;
  std::vector<vec3> sleeve;
  for (int i = 0; i <= kRibs; ++i) sleeve.push_back(face + size.x * vec3(0, -0.12F - 0.32F * ratio(i, kRibs), 0.2F));
  builder.transform = mat4(1);
  builder.addTube(
      sleeve,
      [&](std::size_t i) { return vec2(size.x * (0.09F - 0.04F * ratio(i, kRibs) - 0.008F * ratio(i % 2, 1))); }, 8);
}

void addSwitch(MeshBuilder& builder, vec3 size) {
  addPlate(builder, size);
  builder.transform = glm::rotate(moved(size.z * kOut), 0.1F, vec3(1, 0, 0));
  builder.addBox(size * vec3(0.4F, 0.55F, 0.8F), 0.1F * size.z);
}

void addClock(MeshBuilder& builder, vec3 size) {
  const vec2 scale(0.5F * size.x, size.z);
  builder.color = vec3(0.06F, 0.04F, 0.03F);
  addDisc(builder, vec3(0), scale, {{1, 0, 0}, {1, 0.85F, 0}, {0.97F, 1, 0}, {0.92F, 1, 0}, {0.9F, 0.4F, 0}}, 36);
  builder.color = vec3(1);
  builder.transform = mat4(1);
  builder.addSheet({37, 2}, [&](int u, int v) {
    const float angle = kTau * ratio(u, 36);
    const vec2 place = 0.91F * scale.x * ratio(1 - v, 1) * vec2(std::cos(angle), std::sin(angle));
    return SurfacePoint{{place, 0.45F * size.z}, kOut};
  });
  const auto mark = [&](float turns, vec2 span, float width, float height) {
    addMark(builder, height * size.z * kOut, kTau * turns, span * scale.x, width * scale.x);
  };
  for (int hour = 0; hour < 12; ++hour) mark(ratio(hour, 12), {hour % 3 == 0 ? 0.64F : 0.72F, 0.83F}, 0.035F, 0.46F);
  mark(0.492F, {-0.1F, 0.48F}, 0.06F, 0.47F);
  mark(0.9F, {-0.14F, 0.74F}, 0.04F, 0.48F);
}

void addRadiator(MeshBuilder& builder, vec3 size) {
  constexpr float kPitch = 0.06F;
  const int columns = static_cast<int>(std::clamp(size.x / kPitch, 2.0F, 100.0F));
  const vec2 radii(0.36F * size.x / ratio(columns, 1), 0.38F * size.z);
  const float middle = 0.6F * size.z;
  for (int column = 0; column < columns; ++column) {
    std::vector<vec3> path;
    for (const float y : {-0.5F, -0.47F, 0.47F, 0.5F})
      path.emplace_back(size.x * (ratio(2 * column + 1, 2 * columns) - 0.5F), y * size.y, middle);
    builder.addTube(
        path, [&](std::size_t i) { return vec2(radii.y, radii.x) * (i % 3 == 0 ? 0.55F : 1); }, 8);
  }
  for (const float y : {-0.42F, 0.42F}) {
    const std::array pipe{vec3(-0.52F * size.x, y * size.y, middle), vec3(0.52F * size.x, y * size.y, middle)};
    builder.addTube(pipe, 0.18F * size.z, 8);
  }
}

}  // namespace

void addFitting(MeshBuilder& builder, const Geometry& fitting) {
  const vec3 size = fitting.size;
  switch (fitting.fitting) {
    case Fitting::Socket: addSocket(builder, size); break;
    case Fitting::Switch: addSwitch(builder, size); break;
    case Fitting::Screw: addScrew(builder, vec3(0), 0.5F * size.x, size.z, 0.5F); break;
    case Fitting::Clock: addClock(builder, size); break;
    case Fitting::Radiator: addRadiator(builder, size); break;
  }
}

}  // namespace glowroom
