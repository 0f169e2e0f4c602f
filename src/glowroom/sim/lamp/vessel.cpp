#include "glowroom/sim/lamp/vessel.hpp"

namespace glowroom {
namespace {

constexpr float kMinRadius = 0.002F;

float heightAt(float slice, int slices) { return Vessel::kBottom + Vessel::kHeight * ratio(slice, slices); }

float lookUp(std::span<const float> table, float y) {
  const float place = saturate((y - Vessel::kBottom) / Vessel::kHeight) * static_cast<float>(table.size() - 1);
  const std::size_t below = std::min(static_cast<std::size_t>(place), table.size() - 2);
  return glm::mix(table[below], table[below + 1], place - static_cast<float>(below));
}

}  // namespace

Vessel::Vessel(const LampParams& params) : blend(std::max(params.coneBlend, 1e-6F)) {
  const float upper = glm::radians(params.upperAngle);
  const float lower = glm::radians(params.lowerAngle);
  upperCone = {std::cos(upper), std::sin(upper), -params.upperApex * std::sin(upper)};
  lowerCone = {std::cos(lower), -std::sin(lower), params.lowerApex * std::sin(lower)};

  for (int i = 0; i <= kSlices; ++i) {
    vec3 point(0, heightAt(static_cast<float>(i), kSlices), 1);
    for (int step = 0; step < 8; ++step) {
      const float a = glm::dot(upperCone, point);
      const float b = glm::dot(lowerCone, point);
      point.x -= std::max(a, b) + square(std::max(blend - std::abs(a - b), 0.0F)) / (4 * blend);
    }
    radii_[i] = std::max(point.x, kMinRadius);
    if (i > 0) volumes_[i] = volumes_[i - 1] + kPi * radii_[i] * radii_[i - 1] * kHeight / kSlices;
  }
}

float Vessel::radiusAt(float y) const { return lookUp(radii_, y); }
float Vessel::volumeBelow(float y) const { return lookUp(volumes_, y); }
float Vessel::widest() const { return std::ranges::max(radii_); }
Bounds Vessel::bounds() const { return {{-widest(), kBottom, -widest()}, {widest(), kTop, widest()}}; }

float Vessel::levelOf(float volume) const {
  const auto above =
      std::clamp<std::ptrdiff_t>(std::ranges::upper_bound(volumes_, volume) - volumes_.begin(), 1, kSlices);
  const float within = (volume - volumes_[above - 1]) / (volumes_[above] - volumes_[above - 1]);
  return heightAt(static_cast<float>(above - 1) + within, kSlices);
}

std::vector<vec2> Vessel::profile() const {
  constexpr float kBendPerPoint = 0.035F;  // radians
  std::vector<vec2> points{{radii_[0], kBottom}};
  float bend = 0;
  for (int i = 1; i < kSlices; ++i) {
    bend += std::abs(radii_[i - 1] - 2 * radii_[i] + radii_[i + 1]) * kSlices / kHeight;
    if (bend < kBendPerPoint && !(bend > 1e-3F && points.size() == 1)) continue;
    points.emplace_back(radii_[i], heightAt(static_cast<float>(i), kSlices));
    bend = 0;
  }
  points.emplace_back(radii_[kSlices], kTop);
  return points;
}

std::optional<float> Vessel::intersect(const Ray& rayLocal) const {
  const float unit = 1 / glm::length(rayLocal.direction);
  float distance = 0;
  for (int step = 0; step < 64; ++step) {
    const vec3 p = rayLocal.at(distance);
    const float gap = std::max({0.7F * (std::hypot(p.x, p.z) - radiusAt(p.y)), kBottom - p.y, p.y - kTop});
    if (gap < 0.0005F) return distance;
    distance += gap * unit;
  }
  return std::nullopt;
}

}  // namespace glowroom
