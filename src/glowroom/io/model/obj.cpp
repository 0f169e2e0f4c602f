// Wavefront OBJ, through tinyobjloader.
#include <unordered_map>

#include "glowroom/core/error.hpp"
#include "glowroom/core/random.hpp"
#include "glowroom/io/model/formats.hpp"
#include "glowroom/io/model/obj_materials.hpp"
#include "glowroom/io/model/obj_text.hpp"

namespace glowroom {
namespace {

template <int Length>
glm::vec<Length, float> itemOf(const std::vector<tinyobj::real_t>& numbers, int index, std::string_view what) {
  if (index < 0 || static_cast<std::size_t>(index) >= numbers.size() / Length) {
    throw InputError("this is not a whole model: it has no {} {}", what, index + 1);
  }
  glm::vec<Length, float> item;
  for (int i = 0; i < Length; ++i) item[i] = numbers[static_cast<std::size_t>(index) * Length + i];
  return item;
}

/// Gathers the faces of one material.
class PieceBuilder {
 public:
  PieceBuilder(const tinyobj::attrib_t& lists, float white) : lists_(lists), white_(white) {}

  Mesh mesh;

  /// Without normals, faces of one smoothing group share theirs, and those of none (0) are flat.
  void addTriangle(std::span<const tinyobj::index_t> corners, unsigned group) {
    const bool given =
        std::ranges::all_of(corners, [](const tinyobj::index_t& corner) { return corner.normal_index >= 0; });
    glm::uvec3 triangle;
    for (int i = 0; i < 3; ++i) {
      const ivec4 key(corners[i].vertex_index, corners[i].texcoord_index, given ? corners[i].normal_index : -1,
                      given ? 0 : group);
      triangle[i] = given || group != 0 ? sharedVertex(key) : addVertex(key);
    }
    const vec3 facing = mesh.faceNormal(triangle);
    vec3 stated(0);
    for (int i = 0; i < 3; ++i) {
      vec3& normal = mesh.vertices[triangle[i]].normal;
      stated += normal;
      if (!given && group != 0)
        groupNormals_.try_emplace({corners[i].vertex_index, -1, -1, group}, 0).first->second += facing;
      if (normal == vec3(0)) normal = facing;
    }
    // Where they disagree, the normals say which side is the front.
    if (given && glm::dot(stated, facing) < 0) std::swap(triangle.y, triangle.z);
    mesh.triangles.push_back(triangle);
  }

  unsigned addPoint(const tinyobj::index_t& corner) { return sharedVertex({corner.vertex_index, -1, -1, 0}); }

  Mesh finish() {
    for (const auto& [key, index] : indexByKey_) {
      const auto sum = groupNormals_.find({key.x, -1, key.z, key.w});
      if (sum != groupNormals_.end())
        mesh.vertices[index].normal = normalizeOr(sum->second, mesh.vertices[index].normal);
    }
    return std::move(mesh);
  }

 private:
  /// A key is the indices of position, texture coordinates and normal, and then the smoothing group.
  struct KeyHash {
    std::size_t operator()(ivec4 key) const { return hash(hash(key.x, key.y), hash(key.z, key.w)); }
  };

  unsigned addVertex(ivec4 key) {
    Vertex vertex{.position = itemOf<3>(lists_.vertices, key.x, "vertex"), .normal = vec3(0), .tangent = {1, 0, 0, 0}};
    if (key.y >= 0) vertex.uv = vec2(0, 1) + vec2(1, -1) * itemOf<2>(lists_.texcoords, key.y, "texture coordinate");
    if (key.z >= 0) vertex.normal = normalizeOr(itemOf<3>(lists_.normals, key.z, "normal"), vec3(0));
    if (lists_.colors.size() == lists_.vertices.size())
      vertex.color = glm::clamp(itemOf<3>(lists_.colors, key.x, "colour") / white_, 0.0F, 1.0F);
    mesh.vertices.push_back(vertex);
    return mesh.vertices.size() - 1;
  }

  unsigned sharedVertex(ivec4 key) {
    const auto [entry, isNew] = indexByKey_.try_emplace(key);
    if (isNew) entry->second = addVertex(key);
    return entry->second;
  }

  const tinyobj::attrib_t& lists_;
  float white_;
  std::unordered_map<ivec4, unsigned, KeyHash> indexByKey_;
  std::unordered_map<ivec4, vec3, KeyHash> groupNormals_;
};

/// Lines and points have no material in the library, and no normals.
Mesh linesAndPoints(const tinyobj::ObjReader& reader, float white) {
  PieceBuilder builder(reader.GetAttrib(), white);
  for (const tinyobj::shape_t& shape : reader.GetShapes()) {
    std::span corners(shape.lines.indices);
    for (const int count : shape.lines.num_line_vertices) {
      for (int i = 1; i < count; ++i)
        builder.mesh.lines.emplace_back(builder.addPoint(corners[i - 1]), builder.addPoint(corners[i]));
      corners = corners.subspan(count);
    }
    for (const tinyobj::index_t& point : shape.points.indices) builder.mesh.points.push_back(builder.addPoint(point));
  }
  return builder.finish();
}

}  // namespace

ModelPieces readObj(const std::string& text, ModelFiles& files) {
  tinyobj::ObjReader reader;
  if (const ObjText tidy = tidyObj(text, files); !reader.ParseFromString(tidy.geometry, tidy.materials)) {
    throw InputError("this is not a whole model: {:.300}", reader.Error().substr(0, reader.Error().find('\n')));
  }
  std::size_t count = 0;
  for (const tinyobj::shape_t& shape : reader.GetShapes()) {
    count += shape.mesh.material_ids.size() + shape.lines.indices.size() / 2 + shape.points.indices.size();
  }
  checkTriangleCount(count);

  // Scanners write vertex colours up to 255.
  const float white = std::ranges::any_of(reader.GetAttrib().colors, [](float value) { return value >= 2; }) ? 255 : 1;
  std::map<int, PieceBuilder> builders;
  for (const tinyobj::shape_t& shape : reader.GetShapes()) {
    for (std::size_t face = 0; face < shape.mesh.material_ids.size(); ++face) {
      builders.try_emplace(shape.mesh.material_ids[face], reader.GetAttrib(), white)
          .first->second.addTriangle(std::span(shape.mesh.indices).subspan(3 * face, 3),
                                     shape.mesh.smoothing_group_ids[face]);
    }
  }
  ModelPieces pieces;
  for (auto& [material, builder] : builders) {
    pieces.emplace_back(builder.finish(),
                        convertMaterial(material < 0 ? nullptr : &reader.GetMaterials().at(material), files));
  }
  pieces.emplace_back(linesAndPoints(reader, white), convertMaterial(nullptr, files)).second.unlit = true;
  return pieces;
}

}  // namespace glowroom
