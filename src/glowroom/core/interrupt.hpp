// A request to end the program, such as Ctrl+C. Long jobs look at it as they go, and leave off.
#pragma once

#include <atomic>
#include <stdexcept>

namespace glowroom {

/// Safe to set from a signal handler.
inline std::atomic<bool> interrupted = false;

inline void throwIfInterrupted() {
  if (interrupted) throw std::runtime_error("stopped; no unfinished file is left");
}

}  // namespace glowroom
