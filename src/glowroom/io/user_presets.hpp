// The user's own presets, in their configuration folder.
#pragma once

#include "glowroom/core/files.hpp"

namespace glowroom {

std::vector<std::string> userPresets();
/// The preset's own name, from one in any letter case.
std::optional<std::string> findUserPreset(const std::string& name);
/// Throws InputError for a name that cannot be a file's, or if the user has no home folder.
fs::path userPresetPath(const std::string& name);
std::string unusedPresetName();

}  // namespace glowroom
