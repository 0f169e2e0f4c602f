#include "glowroom/io/user_presets.hpp"

#include <algorithm>

#include "glowroom/core/error.hpp"
#include "glowroom/core/text.hpp"
#include "glowroom/platform/system.hpp"

namespace glowroom {

std::vector<std::string> userPresets() {
  std::vector<std::string> names;
  if (configFolder().empty()) return names;
  for (const fs::path& path : listFolder(configFolder() / "presets")) {
    if (path.extension() == ".toml") names.push_back(path.stem().string());
  }
  return names;
}

std::optional<std::string> findUserPreset(const std::string& name) {
  const std::vector<std::string> own = userPresets();
  auto found = std::ranges::find(own, name);
  if (found == own.end())
    found = std::ranges::find_if(own, [&](const std::string& one) { return sameName(one, name); });
  return found == own.end() ? std::nullopt : std::optional(*found);
}

fs::path userPresetPath(const std::string& name) {
  if (configFolder().empty())
    throw InputError("there is no home folder to keep presets in; set HOME, or start with --save FILE");
  if (name.empty() || name.starts_with('.') || name.find('/') != std::string::npos) {
    throw InputError("'{}' cannot name a preset: leave out '/' and a leading '.'", name);
  }
  return configFolder() / "presets" / (name + ".toml");
}

std::string unusedPresetName() {
  for (int number = 1;; ++number) {
    std::string name = fmt::format("preset-{}", number);
    if (!fs::exists(userPresetPath(name))) return name;
  }
}

}  // namespace glowroom
