#include "glowroom/app/presets.hpp"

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

Recovery::Recovery() : folder_(stateFolder()) {
  if (folder_.empty()) return;
  std::error_code nothingLeft;
  fs::rename(folder_ / "unsaved.toml", offer(), nothingLeft);
  hasOffer_ = fs::exists(offer(), nothingLeft);
}

void Recovery::keep(const Scene& settings) {
  if (folder_.empty()) return;
  fs::create_directories(folder_);
  saveSettings(folder_ / "unsaved.toml", settings);
}

void Recovery::forget() {
  if (std::error_code none; !folder_.empty()) fs::remove(folder_ / "unsaved.toml", none);
}

void Recovery::dropOffer() {
  if (std::error_code none; hasOffer_) fs::remove(offer(), none);
  hasOffer_ = false;
}

}  // namespace glowroom
