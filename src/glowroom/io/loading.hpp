// Turns what a user hands over - scene files, presets, pictures and models - into a scene and what it needs.
#pragma once

#include "glowroom/io/referenced_files.hpp"

namespace glowroom {

const Scene& defaultScene();

/// Applies a file, or a scene or preset by its name, over `setup`. If it throws InputError, `setup` is only part done.
void applyFile(Setup& setup, const std::string& file, LoadReport& report);
void applyPatch(Setup& setup, const Patch& patch, LoadReport& report, IfUnreadable ifUnreadable = IfUnreadable::Refuse);

/// True if applyFile() would take it for a picture or a model, and not for settings.
bool isAssetFile(const std::string& file);
/// The user's preset that applyFile() would take it for, if any.
std::optional<std::string> userPresetNamedBy(const std::string& file);

/// Throws InputError for an event that would fail when its time came, which might be at the end of a long export.
void checkEvents(const Setup& setup);

}  // namespace glowroom
