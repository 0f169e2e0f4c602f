#include "glowroom/core/text.hpp"

#include <algorithm>
#include <vector>

#include "glowroom/core/limits.hpp"

namespace glowroom {
namespace {

// Not std::tolower: the result must not depend on the locale.
char lower(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

/// Adding, dropping or changing a letter, or swapping two, each count as one.
std::size_t editDistance(const std::string& a, const std::string& b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      cost[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      cost[i][j] =
          std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  }
  return cost.back().back();
}

}  // namespace

std::string lowercase(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), lower);
  return result;
}

bool sameName(std::string_view a, std::string_view b) { return std::ranges::equal(a, b, {}, lower, lower); }

std::string nearestName(std::string_view name, std::span<const std::string> candidates) {
  name = name.substr(0, limits::kNameLength);
  const auto nearest = std::ranges::min_element(candidates, {}, [&](const std::string& candidate) {
    // One name that begins with the other ("refog" for "refog_seconds") beats any misspelling.
    const std::size_t shared = std::min(name.size(), candidate.size());
    const bool prefix = shared >= 4 && sameName(name.substr(0, shared), candidate.substr(0, shared));
    const std::size_t distance = editDistance(lowercase(name), lowercase(candidate));
    return prefix ? limits::kNameLength + distance : (limits::kNameLength + 1) * distance;
  });
  return nearest == candidates.end() ? std::string() : *nearest;
}

}  // namespace glowroom
