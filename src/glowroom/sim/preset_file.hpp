// Reads single nodes from a file saved by the viewer, with no scene graph: for programs that embed the effects.
#pragma once

#include "glowroom/core/patch.hpp"

namespace glowroom {

class PresetFile {
 public:
  /// Takes a file, or a built-in preset's name. Throws InputError.
  explicit PresetFile(const std::string& pathOrName);

  /// Applies what the file says of one node, and returns whether it names it. Keys that the table lacks, such as a
  /// position, are left out. Throws InputError.
  [[nodiscard]] bool read(std::string_view node, ParamTarget target) const;
  /// The same, over the defaults.
  template <class Params>
  [[nodiscard]] Params read(std::string_view node, ParamTable table) const {
    Params params;
    std::ignore = read(node, {table, &params});
    return params;
  }
  /// The one that the viewer gives that node's effect.
  [[nodiscard]] std::uint32_t seedOf(std::string_view node) const;

 private:
  std::vector<Patch> patches_;
};

}  // namespace glowroom
