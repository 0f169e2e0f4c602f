// OBJ and MTL files as exporters write them, spelled again in the one way that tinyobjloader reads.
// It takes what it does not know for zero, or passes over it, and says nothing.
#pragma once

#include "glowroom/io/model/model_files.hpp"

namespace glowroom {

struct ObjText {
  std::string geometry;   ///< with its lines numbered as in the file
  std::string materials;  ///< all of its .mtl files, as one
};

/// Reports materials that cannot be found. Throws InputError for a vertex that is not three numbers.
ObjText tidyObj(std::string_view text, ModelFiles& files);

}  // namespace glowroom
