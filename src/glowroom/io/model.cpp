#include "glowroom/io/model.hpp"

#include <assimp/GltfMaterial.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <bit>
#include <set>

#include "glowroom/core/error.hpp"
#include "glowroom/core/limits.hpp"
#include "glowroom/core/text.hpp"
#include "glowroom/io/picture.hpp"

namespace glowroom {
namespace {

vec3 toGlm(const aiVector3D& v) { return {v.x, v.y, v.z}; }

/// Assimp reads what a model names without asking what it is, and a pipe or a device would never end.
class PlainFilesOnly : public Assimp::DefaultIOSystem {
 public:
  Assimp::IOStream* Open(const char* file, const char* mode) override {
    return Exists(file) ? DefaultIOSystem::Open(file, mode) : nullptr;
  }
  bool Exists(const char* file) const override {
    std::error_code error;
    const bool usable = fs::file_size(file, error) <= limits::kAssetBytes;
    if (!usable && lowercase(file).ends_with(".mtl")) missingMaterials = true;
    return usable;
  }
  mutable bool missingMaterials = false;
};

/// A glTF address may spell a space as %20.
std::string percentDecoded(std::string text) {
  for (std::size_t i = text.find('%'); i != std::string::npos && i + 2 < text.size(); i = text.find('%', i + 1)) {
    if (std::isxdigit(text[i + 1] & 127) != 0 && std::isxdigit(text[i + 2] & 127) != 0) {
      text.replace(i, 3, 1, static_cast<char>(std::strtol(text.substr(i + 1, 2).c_str(), nullptr, 16)));
    }
  }
  return text;
}

class Converter {
 public:
  Converter(const aiScene& scene, const fs::path& path)
      : scene_(scene), folder_(path.parent_path()), gltf_(!sameName(path.extension().string(), ".obj")) {}

  std::set<std::string> skipped;

  Model convert() {
    // With a list and not by recursion, since a file may nest deeply.
    std::vector<std::pair<const aiNode*, mat4>> waiting{{scene_.mRootNode, mat4(1)}};
    std::vector<std::pair<const aiMesh*, mat4>> placed;
    std::size_t triangles = 0;
    while (!waiting.empty()) {
      const auto [node, parent] = waiting.back();
      waiting.pop_back();
      const aiMatrix4x4 rows = node->mTransformation;
      const mat4 transform = parent * glm::transpose(std::bit_cast<mat4>(rows));
      for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes)) {
        placed.emplace_back(scene_.mMeshes[mesh], transform);
        triangles += scene_.mMeshes[mesh]->mNumFaces;
      }
      for (const aiNode* child : std::span(node->mChildren, node->mNumChildren)) waiting.emplace_back(child, transform);
    }
    if (triangles > limits::kTriangles) throw InputError("more than the limit of {} triangles", limits::kTriangles);
    for (const auto& [mesh, transform] : placed) addMesh(*mesh, transform);
    if (scene_.HasAnimations()) skipped.insert("animation");
    const float longest = largest(bounds_.size());
    if (!(longest > 0 && longest < kFar)) throw InputError("there are no triangles to draw");

    const vec3 foot(bounds_.centre().x, bounds_.low.y, bounds_.centre().z);
    Model model;
    for (auto& [material, soup] : soups_) {
      for (Vertex& vertex : soup.vertices) vertex.position = (vertex.position - foot) / longest;
      MeshBuilder builder(soups_.size() > 16 ? 0.05F : 0.018F);
      builder.addTriangles(soup.vertices, soup.triangles);
      model.push_back(partFor(*scene_.mMaterials[material]));
      model.back().mesh = std::make_shared<const RayMesh>(builder.finish());
    }
    return model;
  }

 private:
  struct Soup {
    std::vector<Vertex> vertices;
    std::vector<glm::uvec3> triangles;
  };

  void addMesh(const aiMesh& mesh, const mat4& transform) {
    if ((mesh.mPrimitiveTypes & aiPrimitiveType_TRIANGLE) == 0) {
      skipped.insert("points and lines");
      return;
    }

    const bool mirrored = glm::determinant(transform) < 0;
    const mat3 normalMatrix = glm::transpose(glm::inverse(mat3(transform)));
    Soup& soup = soups_[mesh.mMaterialIndex];
    const auto first = static_cast<unsigned>(soup.vertices.size());
    for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
      Vertex& vertex = soup.vertices.emplace_back();
      vertex.position = transformPoint(transform, toGlm(mesh.mVertices[i]));
      if (!std::isfinite(glm::dot(vertex.position, vertex.position)))
        throw InputError("a vertex is not a finite number");
      bounds_.add(vertex.position);
      vertex.normal = normalizeOr(normalMatrix * toGlm(mesh.mNormals[i]), vec3(0, 1, 0));
      vertex.tangent = vec4(basisAround(vertex.normal)[0], 1);
      if (mesh.HasTangentsAndBitangents()) {
        const vec3 tangent = normalizeOr(transformVector(transform, toGlm(mesh.mTangents[i])), vec3(vertex.tangent));
        const vec3 bitangent = transformVector(transform, toGlm(mesh.mBitangents[i]));
        vertex.tangent = vec4(tangent, glm::dot(glm::cross(vertex.normal, tangent), bitangent) < 0 ? -1 : 1);
      }
      if (mesh.HasTextureCoords(0)) vertex.uv = {mesh.mTextureCoords[0][i].x, 1 - mesh.mTextureCoords[0][i].y};
      if (mesh.HasVertexColors(0)) vertex.color = {mesh.mColors[0][i].r, mesh.mColors[0][i].g, mesh.mColors[0][i].b};
    }
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
      soup.triangles.push_back(
          first + glm::uvec3(face.mIndices[0], face.mIndices[mirrored ? 2 : 1], face.mIndices[mirrored ? 1 : 2]));
    }
  }

  std::shared_ptr<const Image> texture(const aiMaterial& material, aiTextureType type, ivec2* wrap = nullptr) {
    aiString name;
    std::array<aiTextureMapMode, 3> modes{};
    if (material.GetTexture(type, 0, &name, nullptr, nullptr, nullptr, nullptr, modes.data()) != AI_SUCCESS)
      return nullptr;
    if (wrap != nullptr) *wrap = {modes[0], modes[1]};
    std::shared_ptr<const Image>& image = images_[name.C_Str()];
    if (image) return image;
    if (const aiTexture* embedded = scene_.GetEmbeddedTexture(name.C_Str())) {
      image = std::make_shared<const Image>(at("a texture inside it", [&] {
        return decodePicture({reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth});
      }));
    } else {
      std::string file = gltf_ ? percentDecoded(name.C_Str()) : name.C_Str();
      std::ranges::replace(file, '\\', '/');  // as saved on Windows
      image = std::make_shared<const Image>(at("its texture", [&] { return loadPicture(folder_ / file); }));
    }
    texturePixels_ += image->pixels();
    if (texturePixels_ > 2 * limits::kPicturePixels)
      throw InputError("its textures have more than {} megapixels", 2 * limits::kPicturePixels / 1'000'000);
    return image;
  }

  ModelPart partFor(const aiMaterial& source) {
    const auto read = [&](auto value, const char* key, unsigned type, unsigned index) {
      source.Get(key, type, index, value);
      return value;
    };
    const aiColor4D color = read(read(aiColor4D(0.8F), AI_MATKEY_COLOR_DIFFUSE), AI_MATKEY_BASE_COLOR);
    const aiColor3D glow = read(aiColor3D(0), AI_MATKEY_COLOR_EMISSIVE);
    const std::string alphaMode = read(aiString("OPAQUE"), AI_MATKEY_GLTF_ALPHAMODE).C_Str();
    Textures textures;
    textures.color = texture(source, aiTextureType_DIFFUSE, &textures.wrap);
    textures.roughnessMetallic = gltf_ ? texture(source, aiTextureType_UNKNOWN) : nullptr;
    textures.normal = texture(source, aiTextureType_NORMALS);
    textures.alphaCutoff = alphaMode == "MASK" ? read(0.5F, AI_MATKEY_GLTF_ALPHACUTOFF) : alphaMode == "BLEND" ? -1 : 0;
    const bool glowMap = source.GetTextureCount(aiTextureType_EMISSIVE) > 0;
    if (glowMap) skipped.insert("emissive textures");

    const float shininess = std::max(read(10.0F, AI_MATKEY_SHININESS), 0.0F);
    const Material material{
        .color = Color::fromSrgb({srgbFromLinear(color.r), srgbFromLinear(color.g), srgbFromLinear(color.b), color.a}),
        .roughness = saturate(read(std::pow(2 / (shininess + 2), 0.25F), AI_MATKEY_ROUGHNESS_FACTOR)),
        .metallic = saturate(read(0.0F, AI_MATKEY_METALLIC_FACTOR)),
        .emission = glowMap ? 0 : saturate(std::max({glow.r, glow.g, glow.b}))};
    return {nullptr, material, std::make_shared<const Textures>(textures), !gltf_ || read(0, AI_MATKEY_TWOSIDED) != 0};
  }

  const aiScene& scene_;
  fs::path folder_;
  bool gltf_;
  std::map<unsigned, Soup> soups_;  ///< by material
  std::map<std::string, std::shared_ptr<const Image>> images_;
  Bounds bounds_;

  std::size_t texturePixels_ = 0;
};

}  // namespace

Model loadModel(const fs::path& path, std::vector<std::string>& skipped) {
  checkFile(path, limits::kAssetBytes);
  return at(path.string(), [&] {
    if (!isModelFile(path)) throw InputError("a model must be a .gltf, .glb or .obj file");
    Assimp::Importer importer;
    auto* files = new PlainFilesOnly;  // the importer takes it over
    importer.SetIOHandler(files);
    const aiScene* scene = importer.ReadFile(path.string(), aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                                                                aiProcess_SortByPType | aiProcess_GenNormals);
    const auto bumpy = [](const aiMaterial* material) { return material->GetTextureCount(aiTextureType_NORMALS) > 0; };
    // Tangents are slow to work out, so only where a normal map needs them.
    if (scene != nullptr && std::ranges::any_of(std::span(scene->mMaterials, scene->mNumMaterials), bumpy)) {
      scene = importer.ApplyPostProcessing(aiProcess_CalcTangentSpace);
    }
    if (scene == nullptr || scene->mRootNode == nullptr)
      throw InputError("this is not a whole model: {}", importer.GetErrorString());
    Converter converter(*scene, path);
    if (files->missingMaterials) converter.skipped.insert("materials, whose .mtl file is missing");
    Model model = converter.convert();
    for (const std::string& what : converter.skipped)
      skipped.push_back(fmt::format("{}: skipped its {}", path.filename().string(), what));
    return model;
  });
}

bool isModelFile(const fs::path& path) {
  const std::string extension = lowercase(path.extension().string());
  return extension == ".gltf" || extension == ".glb" || extension == ".obj";
}

}  // namespace glowroom
