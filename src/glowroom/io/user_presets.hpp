// The user's own presets, in their configuration folder.
#pragma once

#include "glowroom/core/files.hpp"

namespace glowroom {

std::vector<std::string> userPresets();
/// Throws InputError for a name that cannot be a file's, or if the user has no home folder.
fs::path userPresetPath(const std::string& name);
std::string unusedPresetName();

}  // namespace glowroom
