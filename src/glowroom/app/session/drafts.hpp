// Tuning that has not been saved is kept in the user's state folder, so that it outlives a quit or a crash.
#pragma once

#include "glowroom/io/saving.hpp"
#include "glowroom/platform/file_lock.hpp"

namespace glowroom {

/// One file of unsaved tuning. It stays when this ends, and from then on is among leftDrafts().
class Draft {
 public:
  /// Does nothing if the user has no home folder. Throws if it cannot be written.
  void keep(const Scene& settings);
  void forget();

 private:
  fs::path path_;
  std::optional<FileLock> lock_;
  SettingsWriter writer_;
};

/// Those that no running viewer is using, the newest first.
std::vector<fs::path> leftDrafts();
/// Leaves any other file alone.
void discardLeftDraft(const fs::path& path);
/// When it was written, and its first few keys.
std::string describeDraft(const fs::path& path);

}  // namespace glowroom
