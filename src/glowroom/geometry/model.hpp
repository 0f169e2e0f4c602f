// A model from a file, with its materials as glTF 2.0 defines them. Other formats are converted to that.
#pragma once

#include "glowroom/core/image.hpp"
#include "glowroom/geometry/rays.hpp"

namespace glowroom {

/// In OpenGL's numbers, which glTF uses too.
struct Sampler {
  static constexpr int kLinear = 9729;
  static constexpr int kTrilinear = 9987;
  static constexpr int kRepeat = 10497;
  static constexpr int kClamp = 33071;
  static constexpr int kMirror = 33648;

  int magFilter = kLinear;
  int minFilter = kTrilinear;
  int wrapS = kRepeat;
  int wrapT = kRepeat;
  auto operator<=>(const Sampler&) const = default;  // NOLINT(modernize-use-nullptr): Clang 14 misreads it
};

struct TextureMap {
  std::shared_ptr<const Image> image;  ///< null if the material has no such map
  Sampler sampler{};
  int uvSet = 0;  ///< 0 for a vertex's `uv`, 1 for its `secondUv`
  mat3 transform{1};

  /// Of the nearest texel, as stored.
  [[nodiscard]] float alphaAt(const Vertex& vertex) const;
};

enum class AlphaMode { Opaque, Mask, Blend };

struct ModelMaterial {
  /// In the order of room/model_material.glsl. MetallicRoughness has roughness in green and metalness in blue.
  enum Map { BaseColor, MetallicRoughness, Normal, Occlusion, Emissive, Transmission, MapCount };

  vec4 baseColor{1};  ///< linear
  float metallic = 1;
  float roughness = 1;
  vec3 specular{0.04F};  ///< reflectance head-on, of what is not metal
  vec3 emissive{0};
  float normalScale = 1;
  float occlusionStrength = 1;
  float transmission = 0;
  AlphaMode alphaMode = AlphaMode::Opaque;
  float alphaCutoff = 0.5F;
  bool doubleSided = false;
  bool unlit = false;
  /// The older workflow: that map scales `specular` by its colour and 1 - `roughness` by its alpha.
  bool specularGlossiness = false;
  std::array<TextureMap, MapCount> maps{};

  /// Whether what lies behind can show through, other than by holes.
  [[nodiscard]] bool seeThrough() const { return alphaMode == AlphaMode::Blend || transmission > 0; }
  /// Whether a map holds sRGB colours, and not plain numbers.
  [[nodiscard]] bool holdsColor(int map) const {
    return map == BaseColor || map == Emissive || (map == MetallicRoughness && specularGlossiness);
  }
};

struct ModelPart {
  std::shared_ptr<const RayMesh> mesh;
  std::shared_ptr<const ModelMaterial> material;
};

struct Model {
  /// Drops what is empty, and stands the rest on y = 0, centred, with its longest side 1 long. Throws InputError.
  explicit Model(std::vector<std::pair<Mesh, ModelMaterial>> pieces);

  std::vector<ModelPart> parts;
  Bounds bounds;
};

}  // namespace glowroom
