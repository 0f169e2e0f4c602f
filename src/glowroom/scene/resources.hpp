// The pictures and models that a scene refers to, once loaded.
#pragma once

#include <map>
#include <memory>

#include "glowroom/core/image.hpp"
#include "glowroom/scene/node_params.hpp"
#include "glowroom/scene/rays.hpp"

namespace glowroom {

/// A model's own pictures, in glTF's layout.
struct Textures {
  std::shared_ptr<const Image> color;
  std::shared_ptr<const Image> roughnessMetallic;  ///< in green and blue
  std::shared_ptr<const Image> normal;
  ivec2 wrap{0};          ///< for u and v: 0 repeats, 1 clamps, 2 mirrors
  float alphaCutoff = 0;  ///< alpha below this is a hole; below 0, alpha is coverage
  bool operator==(const Textures&) const = default;
};

struct ModelPart {
  std::shared_ptr<const RayMesh> mesh;
  Material material;
  std::shared_ptr<const Textures> textures;
  bool twoSided = false;
};

/// Stands on y = 0, centred, with its longest side 1 long.
using Model = std::vector<ModelPart>;

/// By absolute path.
struct Resources {
  std::map<std::string, std::shared_ptr<const Image>> pictures;
  std::map<std::string, std::shared_ptr<const Model>> models;

  [[nodiscard]] std::shared_ptr<const Image> picture(const std::string& path) const {
    const auto found = pictures.find(path);
    return found == pictures.end() ? nullptr : found->second;
  }
};

}  // namespace glowroom
