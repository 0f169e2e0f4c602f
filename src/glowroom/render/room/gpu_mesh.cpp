#include "glowroom/render/room/gpu_mesh.hpp"

namespace glowroom {

GpuMesh::GpuMesh(const Mesh& mesh) : mesh_(mesh), layout_("mesh", vertices_, {3, 3, 4, 2, 2, 4, 2}) {
  vertices_.upload(mesh.vertices, GL_STATIC_DRAW);
  uploadIndices(indices_, mesh.triangles);
}

/// Triangles, then lines, then points.
void GpuMesh::uploadIndices(const gl::Buffer& buffer, std::span<const glm::uvec3> triangles) const {
  const std::array lists{std::as_bytes(triangles), std::as_bytes(std::span(mesh_.lines)),
                         std::as_bytes(std::span(mesh_.points))};
  std::vector<std::byte> bytes;
  for (const auto list : lists) bytes.insert(bytes.end(), list.begin(), list.end());
  buffer.upload(bytes, GL_STATIC_DRAW);
}

void GpuMesh::draw(const gl::Buffer& indices) const {
  layout_.setIndices(indices);
  layout_.bind();
  std::size_t offset = 0;
  for (const auto& [mode, count] : {std::pair(GL_TRIANGLES, 3 * mesh_.triangles.size()),
                                    {GL_LINES, 2 * mesh_.lines.size()},
                                    {GL_POINTS, mesh_.points.size()}}) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
    if (count > 0) glDrawElements(mode, static_cast<GLsizei>(count), GL_UNSIGNED_INT, reinterpret_cast<void*>(offset));
    offset += count * sizeof(unsigned);
  }
}

void GpuMesh::drawBackToFront(vec3 toEye) {
  // Rounded to about 15 degrees, so that an orbit seldom has to sort again.
  const vec3 direction = glm::round(4.0F * normalizeOr(toEye, vec3(0, 0, 1)));
  if (std::exchange(sortedFor_, direction) != direction) {
    std::vector<std::pair<float, unsigned>> depths;
    depths.reserve(mesh_.triangles.size());
    for (const glm::uvec3 triangle : mesh_.triangles) {
      const auto corner = [&](int i) { return mesh_.vertices[triangle[i]].position; };
      depths.emplace_back(glm::dot(corner(0) + corner(1) + corner(2), direction), depths.size());
    }
    std::ranges::sort(depths);
    std::vector<glm::uvec3> sorted;
    sorted.reserve(depths.size());
    for (const auto& [depth, index] : depths) sorted.push_back(mesh_.triangles[index]);
    sortedIndices_ = gl::Buffer("sorted mesh");
    uploadIndices(sortedIndices_, sorted);
  }
  draw(sortedIndices_);
}

}  // namespace glowroom
