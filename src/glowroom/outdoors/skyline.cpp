#include "glowroom/outdoors/skyline.hpp"

namespace glowroom {

std::vector<float> Skyline::of(std::span<const Building> buildings) {
  constexpr float kStraightDown = -100;
  constexpr int kRowsClear = 2;  // so that a building does not hide the lights on itself
  std::vector<float> slopes(static_cast<std::size_t>(kSize.x) * kSize.y, kStraightDown);
  for (const Building& building : buildings) {
    const vec3 centre = 0.5F * (building.min + building.max);
    const vec3 size = building.max - building.min;
    const float distance = std::hypot(centre.x, centre.z);
    const float bearing = std::atan2(centre.x, centre.z);
    const float seenFrom = bearing - building.turn;
    const float halfAngle =
        0.5F * (size.x * std::abs(std::cos(seenFrom)) + size.z * std::abs(std::sin(seenFrom))) / distance;
    const int row = static_cast<int>(kSize.y * std::log2(distance / kNearest) / kOctaves) + kRowsClear;
    const auto columnAt = [](float angle) { return static_cast<int>(std::lround(kSize.x * (1 + angle / kTau))); };
    for (int column = columnAt(bearing - halfAngle); row < kSize.y && column < columnAt(bearing + halfAngle);
         ++column) {
      float& slope = slopes.at(row * kSize.x + column % kSize.x);
      slope = std::max(slope, building.max.y / distance);
    }
  }
  for (std::size_t i = kSize.x; i < slopes.size(); ++i) slopes[i] = std::max(slopes[i], slopes[i - kSize.x]);
  return slopes;
}

}  // namespace glowroom
