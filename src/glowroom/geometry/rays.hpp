// Rays against meshes, through Embree: for picking, for keeping the camera clear, and for baking light.
#pragma once

#include <memory>
#include <optional>

#include "glowroom/geometry/mesh.hpp"

namespace glowroom {

/// A mesh with its search tree, which is built once however the mesh is then placed.
class RayMesh {
 public:
  /// True where rays pass through the surface.
  using HoleTest = std::function<bool(const Vertex& point)>;

  explicit RayMesh(Mesh mesh, HoleTest isHole = {});
  RayMesh(const RayMesh&) = delete;  // the tree points into the mesh
  RayMesh& operator=(const RayMesh&) = delete;
  [[nodiscard]] const Mesh& mesh() const { return mesh_; }
  [[nodiscard]] bool holeAt(std::size_t triangle, vec2 barycentric) const {
    return isHole_ && isHole_(mesh_.pointOn(triangle, barycentric));
  }

 private:
  friend class RayScene;
  Mesh mesh_;
  HoleTest isHole_;
  std::shared_ptr<void> tree_;
};

struct RayHit {
  float distance = 0;
  std::size_t id = 0;
  std::size_t triangle = 0;
  vec2 barycentric{0};  ///< weights of the second and third corners
  bool backFace = false;
};

/// How far along the ray it meets a rectangle that is centred in the plane z = 0, from either side.
std::optional<float> intersectRectangle(const Ray& ray, vec2 size);

/// Safe to query from many threads.
class RayScene {
 public:
  struct Item {
    const RayMesh* mesh;
    mat4 worldFromMesh;
    std::size_t id;
  };

  RayScene() = default;
  explicit RayScene(std::span<const Item> items);

  [[nodiscard]] std::optional<RayHit> nearest(const Ray& ray, float reach = kFar) const;
  [[nodiscard]] bool blocked(const Ray& ray, float reach = kFar) const;

 private:
  std::shared_ptr<void> tree_;
  std::vector<mat3> meshFromWorld_;  ///< by id
};

}  // namespace glowroom
