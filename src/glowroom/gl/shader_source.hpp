// The text that a driver gets for one stage, put together from files with #include.
#pragma once

#include <string>
#include <vector>

#include "glowroom/core/files.hpp"
#include "glowroom/gl/variants.hpp"

namespace glowroom::gl {

struct ShaderSource {
  /// A file in `folder` takes the place of the built-in one, unless the program's C++ was built with it.
  /// Each file counts once, wherever the preprocessor first comes to it. Throws InputError.
  ShaderSource(const std::string& name, const Variant& variant, const fs::path& folder);

  /// The first error of a compiler's log, as "file:line: cause".
  [[nodiscard]] std::string firstError(const std::string& log) const;

  std::string text;
  std::vector<std::string> files;    ///< in the order that `#line` directives number them
  std::vector<std::string> pragmas;  ///< our own, which the driver does not get: what follows the word
};

}  // namespace glowroom::gl
