#include "glowroom/core/patch.hpp"

#include <map>

#include "glowroom/core/error.hpp"

namespace glowroom {

Value Edit::checkedFor(const Param& param) const {
  const bool textual = param.type == ParamType::Color || param.type == ParamType::Name || param.type == ParamType::Path;
  const bool asTyped = textual && !typed.empty();
  return at(origin, [&] {
    return at(node.empty() ? key : node + "." + key, [&] { return param.check(asTyped ? Value(typed) : value, file); });
  });
}

bool setSameKeys(const Patch& a, const Patch& b) {
  return std::ranges::equal(a, b, [](const Edit& x, const Edit& y) { return x.node == y.node && x.key == y.key; });
}

void applyEdits(std::span<const Edit* const> edits, std::span<const ParamTarget> targets,
                const std::function<void(const Edit&)>& unknown) {
  std::multimap<std::pair<const ParamTarget*, const Param*>, const Edit*> inTableOrder;
  for (const Edit* edit : edits) {
    const auto target = std::ranges::find_if(
        targets, [&](const ParamTarget& one) { return findParam(one.table, edit->key) != nullptr; });
    if (target == targets.end()) {
      unknown(*edit);
    } else {
      inTableOrder.emplace(std::pair(&*target, findParam(target->table, edit->key)), edit);
    }
  }
  for (const auto& [row, edit] : inTableOrder) {
    const auto [target, param] = row;
    param->set(target->object, edit->checkedFor(*param));
  }
}

}  // namespace glowroom
