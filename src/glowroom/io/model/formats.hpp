// The readers of model formats, and what they share.
#pragma once

#include "glowroom/geometry/model.hpp"
#include "glowroom/io/model/model_files.hpp"

namespace glowroom {

/// One for each material, in the model's own space.
using ModelPieces = std::vector<std::pair<Mesh, ModelMaterial>>;

/// Each takes a file's bytes, and throws InputError.
ModelPieces readGltf(std::string bytes, ModelFiles& files);
ModelPieces readObj(const std::string& text, ModelFiles& files);

/// Throws InputError past the limit. A point or a line counts as a triangle.
void checkTriangleCount(std::size_t count);

/// Gives each triangle vertices of its own, with the normal of its plane.
void shadeFlat(Mesh& mesh);
void append(Mesh& mesh, const Mesh& more);

}  // namespace glowroom
