// Loads the pictures and models that a patch names.
#pragma once

#include "glowroom/io/load_report.hpp"
#include "glowroom/world/world.hpp"

namespace glowroom {

/// A file that the user has just asked for must be there. One that a preset names need not be: the rest of the preset
/// is worth more than that file.
enum class IfUnreadable { Refuse, GoOn };

/// Whatever `ifUnreadable` says, a file that `resources` already goes without is no reason to refuse.
void loadFilesNamedIn(const Patch& patch, Resources& resources, LoadReport& report, IfUnreadable ifUnreadable);

/// Where a file is not at the path that a scene file gives, but is beside that scene file, changes the path to say so.
void findMovedFiles(Patch& patch, LoadReport& report);

/// True if the patch names a file that is not loaded.
bool needsLoading(const Patch& patch, const Resources& resources);
/// Those that the scene or the events use.
Resources resourcesInUse(const Setup& setup);

}  // namespace glowroom
