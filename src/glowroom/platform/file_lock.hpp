// Tells running programs' files from those that were left behind. The system ends a lock when its holder does.
#pragma once

#include "glowroom/core/files.hpp"

namespace glowroom {

/// The lock is on a name, and is kept in the file `locks` beside it, so the named file may be replaced meanwhile.
class FileLock {
 public:
  /// Throws std::system_error.
  explicit FileLock(const fs::path& path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  /// By any FileLock, in this program or another.
  static bool held(const fs::path& path);

 private:
  int file_;
};

}  // namespace glowroom
