// One glTF primitive as a mesh, morphed and posed as the file stands.
#pragma once

#include "glowroom/geometry/mesh.hpp"
#include "glowroom/io/model/gltf_accessors.hpp"

namespace glowroom {

struct PrimitivePose {
  mat4 transform{1};
  std::span<const mat4> joints{};  ///< if there are any, they place the vertices instead
  std::span<const double> morphWeights{};
};

/// `uvSets` are the TEXCOORDs to keep. Points and lines that have no normals get zero ones.
Mesh readPrimitive(const tinygltf::Primitive& primitive, GltfAccessors& accessors, std::span<const int> uvSets,
                   const PrimitivePose& pose);

/// Of triangles, lines or points, from the description alone.
std::size_t primitiveCount(const tinygltf::Primitive& primitive, const tinygltf::Model& model);

}  // namespace glowroom
