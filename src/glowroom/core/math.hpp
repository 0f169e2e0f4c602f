// GLM, and the few geometric helpers that every layer uses.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/glm.hpp>
#include <limits>
#include <numbers>

namespace glowroom {

using glm::ivec2;
using glm::ivec3;
using glm::ivec4;
using glm::mat3;
using glm::mat4;
using glm::vec2;
using glm::vec3;
using glm::vec4;

inline constexpr float kPi = std::numbers::pi_v<float>;
inline constexpr float kTau = 2 * kPi;
inline constexpr float kFar = std::numeric_limits<float>::max();

constexpr float square(float x) { return x * x; }
constexpr float cube(float x) { return x * x * x; }
constexpr float saturate(float x) { return std::clamp(x, 0.0F, 1.0F); }
constexpr float ratio(auto part, auto whole) { return static_cast<float>(part) / static_cast<float>(whole); }
inline float largest(vec3 v) { return std::max({v.x, v.y, v.z}); }
/// 1 at 0, and 1 / e at 1 and -1.
inline float bell(float x) { return std::exp(-x * x); }

/// `value` moved towards `goal` by no more than `step`.
constexpr float approach(float value, float goal, float step) { return value + std::clamp(goal - value, -step, step); }

template <class Vector>
Vector normalizeOr(Vector v, Vector fallback) {
  const float length = glm::length(v);
  return length > 1e-12F ? v / length : fallback;
}

inline vec3 transformPoint(const mat4& matrix, vec3 point) { return {matrix * vec4(point, 1)}; }
inline vec3 transformVector(const mat4& matrix, vec3 vector) { return {matrix * vec4(vector, 0)}; }

inline mat3 normalMatrixOf(const mat4& matrix) { return glm::transpose(glm::inverse(mat3(matrix))); }

/// Two unit vectors at right angles to the unit vector `axis`, then `axis` itself.
inline mat3 basisAround(vec3 axis) {
  const vec3 side = glm::normalize(glm::cross(std::abs(axis.y) < 0.9F ? vec3(0, 1, 0) : vec3(1, 0, 0), axis));
  return {side, glm::cross(axis, side), axis};
}

/// The Catmull-Rom curve between b (at 0) and c (at 1).
template <class Point>
Point catmullRom(Point a, Point b, Point c, Point d, float t) {
  return b + 0.5F * t * (c - a + t * (2.0F * a - 5.0F * b + 4.0F * c - d + t * (3.0F * (b - c) + d - a)));
}

struct Ray {
  vec3 origin{0};
  vec3 direction{0, 0, -1};

  [[nodiscard]] vec3 at(float distance) const { return origin + distance * direction; }
  /// The direction is not normalised again, so a distance means the same point in both spaces.
  [[nodiscard]] Ray transformed(const mat4& matrix) const {
    return {transformPoint(matrix, origin), transformVector(matrix, direction)};
  }
};

struct Bounds {
  vec3 min{kFar};
  vec3 max{-kFar};

  void add(vec3 point) {
    min = glm::min(min, point);
    max = glm::max(max, point);
  }
  void add(const Bounds& other, const mat4& transform) {
    if (other.empty()) return;
    for (int i = 0; i < 8; ++i) add(transformPoint(transform, other.corner(i)));
  }
  /// A rectangle that is centred in the plane z = 0.
  static Bounds ofRectangle(vec2 size) { return {vec3(-0.5F * size, 0), vec3(0.5F * size, 0)}; }

  [[nodiscard]] bool empty() const { return min.x > max.x; }
  [[nodiscard]] vec3 centre() const { return 0.5F * (min + max); }
  [[nodiscard]] vec3 size() const { return max - min; }
  [[nodiscard]] vec3 corner(int i) const { return glm::mix(min, max, glm::bvec3(i & 1, i & 2, i & 4)); }
};

/// What a perspective camera sees.
struct Frustum {
  mat4 clipFromWorld{1};
  vec3 eye{0};
  bool operator==(const Frustum&) const = default;
};

/// The part of the view, as (left, bottom, right, top) from 0 to 1, that a box may cover. Empty if left >= right.
inline vec4 screenExtent(const Bounds& box, const mat4& clipFromLocal) {
  constexpr float kJustAhead = 1e-4F;
  std::array<vec4, 8> corners{};
  for (int i = 0; i < 8; ++i) corners.at(i) = clipFromLocal * vec4(box.corner(i), 1);
  Bounds seen;
  for (int i = 0; i < 8; ++i) {
    const vec4 clip = corners.at(i);
    if (clip.w <= kJustAhead) continue;
    seen.add(vec3(clip) / clip.w * 0.5F + 0.5F);
    // An edge that runs behind the eye counts as far as it stays ahead.
    for (const int axis : {1, 2, 4}) {
      const vec4 other = corners.at(i ^ axis);
      if (other.w > kJustAhead) continue;
      seen.add(glm::mix(vec3(clip), vec3(other), (clip.w - kJustAhead) / (clip.w - other.w)) / kJustAhead * 0.5F +
               0.5F);
    }
  }
  const vec4 extent = glm::clamp(vec4(seen.min.x, seen.min.y, seen.max.x, seen.max.y), 0.0F, 1.0F);
  return extent.y < extent.w ? extent : vec4(0);
}

inline bool inView(const Bounds& box, const mat4& clipFromLocal) {
  const vec4 extent = screenExtent(box, clipFromLocal);
  return extent.x < extent.z;
}

}  // namespace glowroom
