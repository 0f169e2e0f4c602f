// What reading a file has to tell, beside its result.
#pragma once

#include "glowroom/core/files.hpp"

namespace glowroom {

struct LoadReport {
  std::vector<fs::path> sources;  ///< the scene files on disk that were read
  std::vector<fs::path> inputs;   ///< those, and every other file that was read or looked for
  std::vector<std::string> notices;
};

}  // namespace glowroom
