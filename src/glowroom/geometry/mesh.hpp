// Meshes. Those of built-in shapes are also laid out flat, each in a small texture of its own, for baked light.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "glowroom/core/math.hpp"

namespace glowroom {

struct Vertex {
  vec3 position{0};
  vec3 normal{0, 0, 1};
  vec4 tangent{1, 0, 0, 1};  ///< along u; w is -1 where the texture is mirrored, and 0 if a model gives none
  vec2 uv{0};                ///< in metres on built-in shapes
  vec2 lightTexel{0};
  vec3 color{1};
  float alpha = 1;
  vec2 secondUv{0};
};

/// A rectangle of the light texture that holds one unbroken piece of surface.
struct Chart {
  ivec2 corner{0};
  ivec2 size{0};
};

struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<glm::uvec3> triangles;
  std::vector<glm::uvec2> lines;
  std::vector<unsigned> points;
  std::vector<Chart> charts;
  std::vector<vec4> bulbs;  ///< centre and radius of each part that lights what is near it, if its material glows
  ivec2 lightSize{0};
  Bounds bounds;

  [[nodiscard]] std::size_t primitives() const { return triangles.size() + lines.size() + points.size(); }
  /// Towards the side from which its corners run anticlockwise; up if it has no area.
  [[nodiscard]] vec3 faceNormal(glm::uvec3 triangle) const;
  /// The point of a triangle with those weights of its second and third corners. It has no tangent.
  [[nodiscard]] Vertex pointOn(std::size_t triangle, vec2 barycentric) const;
};

struct SurfacePoint {
  vec3 position{0};
  vec3 normal{0};  ///< zero to have it worked out from the neighbours, facing along u x v
  vec3 tint{1};
  std::optional<vec2> uv{};  ///< in place of the distance across the sheet, for a pattern that must fit it
};

class MeshBuilder {
 public:
  /// `lightTexel` is the spacing of light samples.
  explicit MeshBuilder(float lightTexel) : lightTexel_(lightTexel) {}

  // These apply to what is added next.
  mat4 placement{1};  ///< of the whole shape; rigid
  mat4 transform{1};  ///< of a part, within that; rigid
  vec3 color{1};
  float coarseness = 1;  ///< of light samples, for sides that are seldom seen
  bool overlay = false;  ///< for marks that lie on the last sheet, and take its light in place of samples of their own

  /// A sheet of `count` points, with u along the first index and v along the second.
  void addSheet(ivec2 count, const std::function<SurfacePoint(int u, int v)>& point);
  /// With `alongLength`, u runs along each face's longer side, as wood grain does.
  void addBox(vec3 size, float rounding, bool alongLength = false);
  /// Points are (radius, y, 0).
  void addLathe(std::span<const vec3> profile);
  void addLathe(std::span<const vec3> profile, int sides);
  void addTube(std::span<const vec3> path, float radius, int sides = 12);
  /// `radii` gives the two half-widths at each point of the path.
  void addTube(std::span<const vec3> path, const std::function<vec2(std::size_t)>& radii, int sides);
  void markBulb(vec3 centre, float radius) {
    mesh_.bulbs.emplace_back(transformPoint(placement * transform, centre), radius);
  }

  [[nodiscard]] std::size_t triangles() const { return mesh_.triangles.size(); }
  Mesh finish();

 private:
  /// Makes a chart of the vertices from `first` on, whose `lightTexel` is still in metres.
  void closeChart(std::size_t first);
  /// Puts the vertices from `first` on into the last chart, each where it lies over that.
  void joinChart(std::size_t first);

  float lightTexel_;
  Mesh mesh_;
  std::vector<std::size_t> chartStarts_;
  std::size_t chartEnd_ = 0;  ///< of the last chart's own vertices
  vec2 texelsPerMetre_{0};    ///< in the last chart
};

/// The way out from the y axis, at one of the sides of something turned about it.
vec3 outwardAt(int side, int sides);

/// The way that a line runs at its point `i`.
vec3 directionAt(std::span<const vec3> line, std::size_t i);

/// The line through `points`, with each corner cut by a curve that starts up to `rounding` before it.
std::vector<vec3> roundCorners(std::span<const vec3> points, float rounding);

}  // namespace glowroom
