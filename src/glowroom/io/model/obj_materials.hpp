// The materials of an OBJ's .mtl file, as the nearest that glTF has.
#pragma once

#include <tiny_obj_loader.h>

#include "glowroom/io/model/model_files.hpp"
#include "glowroom/scene/model.hpp"

namespace glowroom {

/// With no source, a plain light grey.
ModelMaterial convertMaterial(const tinyobj::material_t* source, ModelFiles& files);

}  // namespace glowroom
