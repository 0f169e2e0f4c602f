// A glTF file's scene as it stands with no animation playing, flattened into one mesh for each material.
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "glowroom/core/limits.hpp"
#include "glowroom/io/model/formats.hpp"
#include "glowroom/io/model/gltf_materials.hpp"
#include "glowroom/io/model/gltf_primitive.hpp"

namespace glowroom {
namespace {

/// A rotation is x, y, z, w.
mat4 composed(vec3 translation, vec4 rotation, vec3 scale) {
  const glm::quat turn = glm::normalize(glm::quat(rotation.w, rotation.x, rotation.y, rotation.z));
  return glm::scale(glm::translate(mat4(1), translation) * glm::mat4_cast(turn), scale);
}

/// In doubles, since a model that is placed on the globe has its parts millions of metres from the origin.
glm::dmat4 parentFromNode(const tinygltf::Node& node) {
  if (node.matrix.size() == 16) return glm::make_mat4(node.matrix.data());
  glm::dmat4 transform(composed(vec3(0), vectorOf(node.rotation, {0, 0, 0, 1}), vectorOf(node.scale, vec4(1))));
  if (node.translation.size() == 3) transform[3] = glm::dvec4(glm::make_vec3(node.translation.data()), 1);
  return transform;
}

struct PlacedNode {
  int index;
  glm::dmat4 transform;

  [[nodiscard]] mat4 seenFrom(glm::dvec3 origin) const {
    const glm::dmat4 moved = glm::translate(glm::dmat4(1), -origin) * transform;
    const auto column = [&](int i) { return vectorOf({&moved[i].x, 4}, vec4(0)); };
    return {column(0), column(1), column(2), column(3)};
  }
};

/// The roots and all under them. With a list and not by recursion, since a file may nest deeply.
std::vector<PlacedNode> placeNodes(const tinygltf::Model& model, const std::vector<int>& roots) {
  std::vector<PlacedNode> placed;
  const auto add = [&](int index, glm::dmat4 parent) {
    if (placed.size() == limits::kModelNodes) {
      throw InputError("its nodes form a loop, or are more than the limit of {}", limits::kModelNodes);
    }
    placed.push_back({index, parent * parentFromNode(itemAt(model.nodes, index, "node"))});
  };
  for (const int root : roots) add(root, glm::dmat4(1));
  for (std::size_t next = 0; next < placed.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows
    for (const int child : model.nodes[placed[next].index].children) add(child, placed[next].transform);
  }
  return placed;
}

std::vector<int> parentlessNodes(const tinygltf::Model& model) {
  std::set<int> children;
  for (const tinygltf::Node& node : model.nodes) children.insert(node.children.begin(), node.children.end());
  std::vector<int> roots;
  for (int index = 0; index < std::ssize(model.nodes); ++index) {
    if (!children.contains(index)) roots.push_back(index);
  }
  return roots;
}

class SceneReader {
 public:
  SceneReader(std::string bytes, ModelFiles& files)
      : files_(files), file_(std::move(bytes), files), accessors_(file_) {}

  ModelPieces read() {
    const tinygltf::Model& model = file_.model;
    const std::vector<int> roots = parentlessNodes(model);
    std::vector<PlacedNode> shown = placeNodes(
        model, model.scenes.empty() ? roots : itemAt(model.scenes, std::max(model.defaultScene, 0), "scene").nodes);
    std::erase_if(shown, [&](const PlacedNode& node) { return model.nodes[node.index].mesh < 0; });
    if (model.scenes.size() > 1) files_.skip("other scenes");
    const glm::dvec3 origin = shown.empty() ? glm::dvec4(0) : shown[0].transform[3];
    // A joint need not be in the scene that is shown.
    for (const PlacedNode& node : placeNodes(model, roots)) worldFromNode_[node.index] = node.seenFrom(origin);

    std::size_t stated = 0;
    for (const PlacedNode& placed : shown) {
      const tinygltf::Node& node = model.nodes[placed.index];
      const std::size_t copies = instancesOf(node).size();
      for (const tinygltf::Primitive& primitive : itemAt(model.meshes, node.mesh, "mesh").primitives) {
        checkTriangleCount(primitiveCount(primitive, model));
        checkTriangleCount(stated += copies * std::max<std::size_t>(primitiveCount(primitive, model), 1));
      }
    }
    for (const PlacedNode& placed : shown) addNode(model.nodes[placed.index], placed.seenFrom(origin));

    ModelPieces pieces;
    for (auto& [key, mesh] : meshes_) {
      ModelMaterial material = materials_.at(key.material).material;
      material.unlit = material.unlit || !key.lit;
      pieces.emplace_back(std::move(mesh), std::move(material));
    }
    return pieces;
  }

 private:
  struct PieceKey {
    int material;
    bool lit;
    auto operator<=>(const PieceKey&) const = default;  // NOLINT(modernize-use-nullptr): Clang 14 misreads it
  };

  /// By EXT_mesh_gpu_instancing; otherwise there is one.
  std::vector<mat4> instancesOf(const tinygltf::Node& node) {
    const tinygltf::Value& attributes = memberOf(extensionOf(node.extensions, "EXT_mesh_gpu_instancing"), "attributes");
    std::size_t count = 1;
    const auto list = [&](const char* name) {
      const int index = indexOf(attributes, name);
      const Accessor* accessor = index < 0 ? nullptr : &accessors_.get(index);
      if (accessor != nullptr) count = accessor->count;
      return [accessor](std::size_t i, vec4 rest) { return accessor != nullptr ? accessor->vectorAt(i, rest) : rest; };
    };
    const auto translation = list("TRANSLATION");
    const auto rotation = list("ROTATION");
    const auto scale = list("SCALE");
    checkTriangleCount(count);
    std::vector<mat4> instances(count);
    for (std::size_t i = 0; i < count; ++i) {
      instances[i] = composed(translation(i, vec4(0)), rotation(i, {0, 0, 0, 1}), scale(i, vec4(1)));
    }
    return instances;
  }

  const std::vector<mat4>& jointsOf(int skinIndex) {
    const auto [entry, isNew] = skins_.try_emplace(skinIndex);
    std::vector<mat4>& joints = entry->second;
    if (!isNew || skinIndex < 0) return joints;
    const tinygltf::Skin& skin = itemAt(file_.model.skins, skinIndex, "skin");
    for (const int node : skin.joints) {
      if (!worldFromNode_.contains(node)) throw InputError("this is not a whole model: it has no joint {}", node);
      mat4 inverseBind(1);
      for (int i = 0; i < 16 && skin.inverseBindMatrices >= 0; ++i) {
        inverseBind[i / 4][i % 4] = static_cast<float>(accessors_.get(skin.inverseBindMatrices).at(joints.size(), i));
      }
      joints.push_back(worldFromNode_[node] * inverseBind);
    }
    return joints;
  }

  void addNode(const tinygltf::Node& node, const mat4& transform) {
    const tinygltf::Mesh& mesh = file_.model.meshes[node.mesh];
    const std::vector<mat4> instances = instancesOf(node);
    for (const tinygltf::Primitive& primitive : mesh.primitives) {
      if (!materials_.contains(primitive.material)) {
        materials_[primitive.material] = readMaterial(file_, primitive.material, files_);
      }
      const bool lit = primitive.mode >= TINYGLTF_MODE_TRIANGLES || primitive.attributes.contains("NORMAL");
      for (const mat4& instance : instances) {
        const PrimitivePose pose{transform * instance, jointsOf(node.skin),
                                 node.weights.empty() ? mesh.weights : node.weights};
        if (pose.joints.empty() && mat3(pose.transform) == mat3(0)) continue;  // the usual way to hide a part
        const Mesh posed = readPrimitive(primitive, accessors_, materials_[primitive.material].uvSets, pose);
        checkTriangleCount(read_ += posed.primitives());
        append(meshes_[{primitive.material, lit}], posed);
      }
    }
  }

  ModelFiles& files_;
  GltfFile file_;
  GltfAccessors accessors_;
  std::map<int, mat4> worldFromNode_;
  std::map<int, std::vector<mat4>> skins_;
  std::map<int, GltfMaterial> materials_;
  std::map<PieceKey, Mesh> meshes_;
  std::size_t read_ = 0;
};

}  // namespace

ModelPieces readGltf(std::string bytes, ModelFiles& files) { return SceneReader(std::move(bytes), files).read(); }

}  // namespace glowroom
