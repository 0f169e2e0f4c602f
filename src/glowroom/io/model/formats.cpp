#include "glowroom/io/model/formats.hpp"

#include "glowroom/core/error.hpp"
#include "glowroom/core/limits.hpp"

namespace glowroom {

void checkTriangleCount(std::size_t count) {
  if (count > limits::kTriangles) throw InputError("more than the limit of {} triangles", limits::kTriangles);
}

void shadeFlat(Mesh& mesh) {
  std::vector<Vertex> own;
  own.reserve(3 * mesh.triangles.size());
  for (glm::uvec3& triangle : mesh.triangles) {
    const vec3 normal = mesh.faceNormal(triangle);
    for (int corner = 0; corner < 3; ++corner) {
      Vertex& vertex = own.emplace_back(mesh.vertices[triangle[corner]]);
      vertex.normal = normal;
      vertex.tangent.w = 0;
      triangle[corner] = own.size() - 1;
    }
  }
  mesh.vertices = std::move(own);
}

void append(Mesh& mesh, const Mesh& more) {
  const auto first = static_cast<unsigned>(mesh.vertices.size());
  mesh.vertices.insert(mesh.vertices.end(), more.vertices.begin(), more.vertices.end());
  for (const glm::uvec3 triangle : more.triangles) mesh.triangles.push_back(first + triangle);
  for (const glm::uvec2 line : more.lines) mesh.lines.push_back(first + line);
  for (const unsigned point : more.points) mesh.points.push_back(first + point);
}

}  // namespace glowroom
