// Turns what a user hands over - scene files, presets, pictures and models - into a scene and what it needs.
#pragma once

#include "glowroom/scene/world.hpp"

namespace glowroom {

/// What reading a file has to tell, beside its result.
struct LoadReport {
  std::vector<fs::path> sources;  ///< the scene files on disk that were read
  std::vector<std::string> notices;
};

const Scene& defaultScene();

/// Applies a file, or a built-in scene or preset, over `setup`. If it throws InputError, `setup` is only part done.
void applyFile(Setup& setup, const std::string& file, LoadReport& report);
void applyPatch(Setup& setup, const Patch& patch, LoadReport& report);

/// Throws InputError for an event that would fail when its time came, which might be at the end of a long export.
void checkEvents(const Setup& setup);

/// True if the patch names a picture or a model that is not among `resources`.
bool needsLoading(const Patch& patch, const Resources& resources);
/// Those that the scene or the events use.
Resources resourcesInUse(const Setup& setup);

}  // namespace glowroom
