// A mesh in the GPU's memory.
#pragma once

#include <optional>

#include "glowroom/geometry/mesh.hpp"
#include "glowroom/gl/objects.hpp"

namespace glowroom {

class GpuMesh {
 public:
  /// The mesh must outlive this.
  explicit GpuMesh(const Mesh& mesh);

  void draw() const { draw(indices_); }
  /// With its triangles in order, the farthest first from an eye that lies that way from the mesh's middle.
  void drawBackToFront(vec3 toEye);

 private:
  void uploadIndices(const gl::Buffer& buffer, std::span<const glm::uvec3> triangles) const;
  void draw(const gl::Buffer& indices) const;

  const Mesh& mesh_;
  gl::Buffer vertices_{"mesh"};
  gl::Buffer indices_{"mesh"};
  gl::VertexArray layout_;
  gl::Buffer sortedIndices_;
  std::optional<vec3> sortedFor_;
};

}  // namespace glowroom
