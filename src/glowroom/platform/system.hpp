// The few things that need the operating system: signals, the user's folders, and files that appear whole.
#pragma once

#include "glowroom/core/files.hpp"

namespace glowroom {

/// From then on, SIGINT and SIGTERM only set stopRequested(), and a broken pipe is an error and not the end.
void catchSignals();
bool stopRequested();
bool errorsGoToTerminal();
/// Hands back to the system what a large job has freed.
void returnFreeMemory();

/// glowroom's own folder among the user's XDG folders. They may not exist yet, and are empty paths with no home.
fs::path configFolder();
fs::path stateFolder();
/// Where stills go: the user's Pictures folder, or else the working folder.
fs::path picturesFolder();

/// A temporary file beside its target, which takes the target's place only once it is whole.
class PendingFile {
 public:
  /// Throws InputError at once if the target could not be written.
  explicit PendingFile(const fs::path& target);
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;
  ~PendingFile();

  [[nodiscard]] const fs::path& path() const { return temporary_; }
  void commit();
  void writeAndCommit(std::string_view bytes);

 private:
  fs::path target_;
  fs::path temporary_;
};

}  // namespace glowroom
