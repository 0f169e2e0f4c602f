// Names as people type them: in any letter case, and sometimes misspelt.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace glowroom {

std::string lowercase(std::string_view text);
bool sameName(std::string_view a, std::string_view b);

/// The candidate that takes the fewest edits to reach; empty if there is none.
std::string nearestName(std::string_view name, std::span<const std::string> candidates);

}  // namespace glowroom
