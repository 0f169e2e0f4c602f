// The few things that need the operating system: signals, and the user's folders.
#pragma once

#include "glowroom/core/files.hpp"

namespace glowroom {

/// From then on, SIGINT and SIGTERM only set `interrupted`, and a broken pipe is an error and not the end.
void catchSignals();
bool errorsGoToTerminal();
/// Hands back to the system what a large job has freed.
void returnFreeMemory();

/// glowroom's own folder among the user's XDG folders. They may not exist yet, and are empty paths with no home.
fs::path configFolder();
fs::path stateFolder();
/// Where stills go: the user's Pictures folder, or else the working folder.
fs::path picturesFolder();

}  // namespace glowroom
