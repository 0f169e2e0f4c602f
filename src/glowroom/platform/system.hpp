// The few things that need the operating system: signals, and the user's folders.
#pragma once

#include <functional>

#include "glowroom/core/files.hpp"

namespace glowroom {

/// From then on, SIGINT and SIGTERM only set `interrupted`, and a broken pipe is an error and not the end.
void catchSignals();

/// When its display goes away, as at a logout, Xlib calls exit() and unwinds nothing. While this lives, that first runs
/// `action`, which must not throw.
class OnExit {
 public:
  explicit OnExit(std::function<void()> action);
  OnExit(const OnExit&) = delete;
  OnExit& operator=(const OnExit&) = delete;
  ~OnExit();
};

bool errorsGoToTerminal();
/// Hands back to the system what a large job has freed.
void returnFreeMemory();

/// glowroom's own folder among the user's XDG folders. They may not exist yet, and are empty paths with no home.
fs::path configFolder();
fs::path stateFolder();
/// Where stills go: the user's Pictures folder, or else the working folder.
fs::path picturesFolder();

}  // namespace glowroom
