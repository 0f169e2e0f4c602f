// The text that a driver gets for one stage, put together from files with #include.
#pragma once

#include <string>
#include <vector>

#include "glowroom/core/files.hpp"

namespace glowroom::gl {

struct ShaderSource {
  /// `defines` are NAME or NAME=VALUE, separated by spaces. A file in `folder` takes the place of the built-in one.
  /// Each file counts once, wherever the preprocessor first comes to it. Throws InputError.
  ShaderSource(const std::string& name, const std::string& defines, const fs::path& folder);

  /// The first error of a compiler's log, as "file:line: cause".
  [[nodiscard]] std::string firstError(const std::string& log) const;

  std::string text;
  std::vector<std::string> files;  ///< in the order that `#line` directives number them
};

}  // namespace glowroom::gl
