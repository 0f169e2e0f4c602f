#include "glowroom/core/text.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "glowroom/core/limits.hpp"

namespace glowroom {
namespace {

// Not std::tolower: the result must not depend on the locale.
char lower(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

std::size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t swapped = diagonal + (lower(letter) == lower(b[j - 1]) ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({swapped, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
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
    const std::size_t distance = editDistance(name, candidate);
    return prefix ? limits::kNameLength + distance : (limits::kNameLength + 1) * distance;
  });
  return nearest == candidates.end() ? std::string() : *nearest;
}

}  // namespace glowroom
