#include "glowroom/io/model/gltf_primitive.hpp"

#include "glowroom/io/model/formats.hpp"

namespace glowroom {
namespace {

/// An attribute, with what the morph targets add to it.
struct Morphed {
  const Accessor* base = nullptr;
  std::vector<std::pair<const Accessor*, float>> targets{};

  [[nodiscard]] vec4 at(std::size_t vertex, vec4 rest) const {
    if (base == nullptr) return rest;
    vec4 value = base->vectorAt(vertex, rest);
    for (const auto& [target, weight] : targets) value += weight * target->vectorAt(vertex);
    return value;
  }
};

class VertexReader {
 public:
  VertexReader(const tinygltf::Primitive& primitive, GltfAccessors& accessors, std::span<const int> uvSets,
               const PrimitivePose& pose)
      : pose_(pose) {
    const Attributes& attributes = accessors.of(primitive);
    const auto morphed = [&](const std::string& name) {
      Morphed result{attributes.contains(name) ? &attributes.at(name) : nullptr};
      for (std::size_t i = 0; i < std::min(primitive.targets.size(), pose.morphWeights.size()); ++i) {
        const auto target = primitive.targets[i].find(name);
        if (target == primitive.targets[i].end() || pose.morphWeights[i] == 0) continue;
        result.targets.emplace_back(&accessors.get(target->second), std::clamp(pose.morphWeights[i], -1e9, 1e9));
      }
      return result;
    };
    position_ = morphed("POSITION");
    normal_ = morphed("NORMAL");
    tangent_ = morphed("TANGENT");
    color_ = morphed("COLOR_0");
    for (std::size_t i = 0; i < uvSets.size(); ++i) uvs_.at(i) = morphed(fmt::format("TEXCOORD_{}", uvSets[i]));
    for (int set = 0; !pose.joints.empty(); ++set) {
      const auto joints = attributes.find(fmt::format("JOINTS_{}", set));
      const auto weights = attributes.find(fmt::format("WEIGHTS_{}", set));
      if (joints == attributes.end() || weights == attributes.end()) break;
      influences_.emplace_back(&joints->second, &weights->second);
    }
  }

  /// The vertex, and whether its transform mirrors.
  [[nodiscard]] std::pair<Vertex, bool> read(std::size_t index) const {
    const mat4 transform = transformAt(index);
    const mat3 axes =
        mat3(transform) / (glm::length(transform[0]) + glm::length(transform[1]) + glm::length(transform[2]) + 1e-30F);
    const float handedness = glm::determinant(axes) < 0 ? -1 : 1;
    // The cofactors turn a normal as the inverse transpose does, and exist for a flattened node too.
    const mat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]), glm::cross(axes[0], axes[1]));
    const vec4 tangent = tangent_.at(index, {1, 0, 0, 0});
    const vec4 color = glm::clamp(color_.at(index, vec4(1)), 0.0F, 1.0F);
    const Vertex vertex{.position = transformPoint(transform, position_.at(index, vec4(0))),
                        .normal = normalizeOr(handedness * (cofactors * vec3(normal_.at(index, vec4(0)))), vec3(0)),
                        .tangent = {normalizeOr(axes * vec3(tangent), vec3(1, 0, 0)), handedness * tangent.w},
                        .uv = uvs_[0].at(index, vec4(0)),
                        .color = color,
                        .alpha = color.a,
                        .secondUv = uvs_[1].at(index, vec4(0))};
    return {vertex, handedness < 0};
  }

 private:
  [[nodiscard]] mat4 transformAt(std::size_t index) const {
    mat4 sum(0);
    float total = 0;
    for (const auto& [joints, weights] : influences_) {
      for (int i = 0; i < weights->components; ++i) {
        const auto weight = static_cast<float>(weights->at(index, i));
        if (weight == 0) continue;
        const std::size_t joint = joints->indexAt(index, i);
        if (joint >= pose_.joints.size())
          throw InputError("this is not a whole model: its skin has no joint {}", joint);
        sum += weight * pose_.joints[joint];
        total += weight;
      }
    }
    return total > 0 ? sum / total : pose_.transform;
  }

  const PrimitivePose& pose_;
  Morphed position_;
  Morphed normal_;
  Morphed tangent_;
  Morphed color_;
  std::array<Morphed, 2> uvs_;
  std::vector<std::pair<const Accessor*, const Accessor*>> influences_;
};

/// Section 3.7.2.1 of the specification.
void connect(Mesh& mesh, const std::vector<unsigned>& v, int mode) {
  const std::size_t n = v.size();
  if (mode == TINYGLTF_MODE_POINTS) mesh.points = v;
  for (std::size_t i = 0; i < n; ++i) {
    const bool segment = mode == TINYGLTF_MODE_LINE_STRIP || (mode == TINYGLTF_MODE_LINE && i % 2 == 0);
    if ((segment && i + 1 < n) || mode == TINYGLTF_MODE_LINE_LOOP) mesh.lines.emplace_back(v[i], v[(i + 1) % n]);
    if (i + 2 >= n) continue;
    if (mode == TINYGLTF_MODE_TRIANGLES && i % 3 == 0) mesh.triangles.emplace_back(v[i], v[i + 1], v[i + 2]);
    if (mode == TINYGLTF_MODE_TRIANGLE_STRIP) mesh.triangles.emplace_back(v[i], v[i + 1 + i % 2], v[i + 2 - i % 2]);
    if (mode == TINYGLTF_MODE_TRIANGLE_FAN) mesh.triangles.emplace_back(v[i + 1], v[i + 2], v[0]);
  }
}

/// The vertices in the order of drawing.
std::vector<unsigned> indicesOf(const Attributes& attributes) {
  const auto listed = attributes.find(GltfFile::kIndices);
  const std::size_t vertices = attributes.at("POSITION").count;
  const std::size_t count = listed != attributes.end() ? listed->second.count : vertices;
  checkTriangleCount(count / 3);
  std::vector<unsigned> indices(count);
  for (std::size_t i = 0; i < count; ++i) {
    indices[i] = listed != attributes.end() ? listed->second.indexAt(i) : i;
    if (indices[i] >= vertices) throw InputError("this is not a whole model: it has no vertex {}", indices[i]);
  }
  return indices;
}

}  // namespace

Mesh readPrimitive(const tinygltf::Primitive& primitive, GltfAccessors& accessors, std::span<const int> uvSets,
                   const PrimitivePose& pose) {
  if (primitive.mode < TINYGLTF_MODE_POINTS || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN) {
    throw InputError("this is not a whole model: {} is not a mode of drawing", primitive.mode);
  }
  const Attributes& attributes = accessors.of(primitive);
  std::vector<unsigned> indices = attributes.contains("POSITION") ? indicesOf(attributes) : std::vector<unsigned>();
  if (indices.empty()) return {};

  // Many primitives may share one long list, so only the vertices that are used are read.
  constexpr unsigned kUnread = ~0U;
  const auto [lowest, highest] = std::ranges::minmax(indices);
  std::vector<unsigned> copyOf(highest - lowest + 1, kUnread);
  std::vector<bool> mirrored;
  const VertexReader reader(primitive, accessors, uvSets, pose);
  Mesh mesh;
  for (unsigned& index : indices) {
    unsigned& copy = copyOf[index - lowest];
    if (copy == kUnread) {
      const auto [vertex, mirrors] = reader.read(index);
      copy = mesh.vertices.size();
      mesh.vertices.push_back(vertex);
      mirrored.push_back(mirrors);
    }
    index = copy;
  }

  // Draco gives a list of triangles, whatever it was given.
  const bool draco = primitive.extensions.contains("KHR_draco_mesh_compression");
  connect(mesh, indices, draco ? TINYGLTF_MODE_TRIANGLES : primitive.mode);
  for (glm::uvec3& triangle : mesh.triangles) {
    if (mirrored[triangle.x]) std::swap(triangle.y, triangle.z);
  }
  if (primitive.mode >= TINYGLTF_MODE_TRIANGLES && !attributes.contains("NORMAL")) shadeFlat(mesh);
  return mesh;
}

std::size_t primitiveCount(const tinygltf::Primitive& primitive, const tinygltf::Model& model) {
  auto listed = primitive.attributes.find(GltfFile::kIndices);
  if (listed == primitive.attributes.end()) listed = primitive.attributes.find("POSITION");
  const std::size_t count =
      listed == primitive.attributes.end() ? 0 : itemAt(model.accessors, listed->second, "accessor").count;
  return count / (primitive.mode == TINYGLTF_MODE_TRIANGLES ? 3 : primitive.mode == TINYGLTF_MODE_LINE ? 2 : 1);
}

}  // namespace glowroom
