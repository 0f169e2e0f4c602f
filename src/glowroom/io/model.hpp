// Models from glTF, GLB and OBJ files.
#pragma once

#include "glowroom/io/load_report.hpp"
#include "glowroom/scene/model.hpp"

namespace glowroom {

/// Reports each kind of thing in the file that will not be drawn. Throws InputError.
Model loadModel(const fs::path& path, LoadReport& report);

bool isModelFile(const fs::path& path);

}  // namespace glowroom
