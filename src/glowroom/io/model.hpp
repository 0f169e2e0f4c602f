// Models from glTF, GLB and OBJ files, through Assimp.
#pragma once

#include "glowroom/scene/resources.hpp"

namespace glowroom {

/// Adds to `skipped` a line for each kind of thing in the file that will not be drawn. Throws InputError.
Model loadModel(const fs::path& path, std::vector<std::string>& skipped);

bool isModelFile(const fs::path& path);

}  // namespace glowroom
