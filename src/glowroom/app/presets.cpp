#include "glowroom/app/presets.hpp"

#include <chrono>
#include <utility>

#include "glowroom/core/error.hpp"
#include "glowroom/io/saving.hpp"
#include "glowroom/platform/system.hpp"

namespace glowroom {

std::vector<std::string> userPresets() {
  std::vector<std::string> names;
  std::error_code noneYet;
  if (configFolder().empty()) return names;
  for (const auto& entry : fs::directory_iterator(configFolder() / "presets", noneYet)) {
    if (entry.path().extension() == ".toml") names.push_back(entry.path().stem().string());
  }
  std::ranges::sort(names);
  return names;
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

Recovery::Recovery() {
  constexpr std::size_t kMostKept = 10;
  if (stateFolder().empty()) return;
  own_ = stateFolder() / fmt::format("unsaved-{}.toml", std::chrono::system_clock::now().time_since_epoch().count());
  std::error_code none;
  for (const auto& entry : fs::directory_iterator(stateFolder(), none)) {
    if (entry.path().filename().string().starts_with("unsaved-")) earlier_.push_back(entry.path());
  }
  std::ranges::sort(earlier_);
  for (; earlier_.size() > kMostKept; earlier_.erase(earlier_.begin())) fs::remove(earlier_.front(), none);
}

void Recovery::keep(const Scene& settings) {
  if (own_.empty()) return;
  fs::create_directories(own_.parent_path());
  saveSettings(own_, settings);
}

void Recovery::forget() {
  std::error_code none;
  fs::remove(own_, none);
}

void Recovery::dropOffer() {
  std::error_code none;
  for (const fs::path& path : std::exchange(earlier_, {})) fs::remove(path, none);
}

}  // namespace glowroom
