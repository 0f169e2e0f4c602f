// Models from glTF, GLB and OBJ files.
#pragma once

#include "glowroom/geometry/model.hpp"
#include "glowroom/io/load_report.hpp"

namespace glowroom {

/// Reports each kind of thing in the file that will not be drawn. Throws InputError.
Model loadModel(const fs::path& path, LoadReport& report);

bool isModelFile(const fs::path& path);

}  // namespace glowroom
