// glTF's materials, with the extensions to them that are drawn.
#pragma once

#include "glowroom/geometry/model.hpp"
#include "glowroom/io/model/gltf_file.hpp"

namespace glowroom {

struct GltfMaterial {
  ModelMaterial material;
  std::vector<int> uvSets;  ///< which TEXCOORD goes into a vertex's `uv`, and which into its `secondUv`
};

/// An index below 0 gives the specification's default material.
GltfMaterial readMaterial(GltfFile& file, int index, ModelFiles& files);

}  // namespace glowroom
