// Edits of parameters, and the one way in which they are applied.
#pragma once

#include <functional>

#include "glowroom/core/params.hpp"

namespace glowroom {

/// One `node.key = value`, not yet checked.
struct Edit {
  std::string node;
  std::string key;
  Value value;
  std::string origin{};  ///< "file:line", for messages
  fs::path file{};       ///< that holds it, and that a relative path starts from; empty if there is none
  std::string typed{};   ///< the value as typed after --set, where 112233 may be a number, a name or a colour

  /// The value as `param` takes it, or an InputError that names the place and the key.
  [[nodiscard]] Value checkedFor(const Param& param) const;
};

/// Files, --set, sliders, undo and saving all speak in patches.
using Patch = std::vector<Edit>;

/// As the steps of one drag do.
bool setSameKeys(const Patch& a, const Patch& b);

/// A struct of parameters, and a table that describes it.
struct ParamTarget {
  ParamTable table;
  void* object;
};

/// Applies one node's edits in the order of the tables' rows, since a key may set later ones. Before any is applied,
/// `unknown` gets each edit whose key no table has. Throws InputError, and then the targets are part done.
void applyEdits(std::span<const Edit* const> edits, std::span<const ParamTarget> targets,
                const std::function<void(const Edit&)>& unknown);

}  // namespace glowroom
