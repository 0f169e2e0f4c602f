#include "glowroom/world/presentation.hpp"

#include "glowroom/world/effect.hpp"

namespace glowroom {

std::vector<std::string> showNames() {
  std::vector<std::string> names{kShowFinal};
  for (const NodeType* type : effectTypes()) {
    for (const DebugView& view : type->effect->traits.debugViews) names.emplace_back(view.name);
  }
  names.emplace_back(kShowOutside);
  return names;
}

}  // namespace glowroom
