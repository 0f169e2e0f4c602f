// The materials of an OBJ's .mtl file, as the nearest that glTF has.
#pragma once

#include <tiny_obj_loader.h>

#include "glowroom/geometry/model.hpp"
#include "glowroom/io/model/model_files.hpp"

namespace glowroom {

/// With no source, a plain light grey.
ModelMaterial convertMaterial(const tinyobj::material_t* source, ModelFiles& files);

}  // namespace glowroom
