// The one way that glowroom writes a file: under another name first, and into place only when it is whole.
#pragma once

#include "glowroom/core/files.hpp"

namespace glowroom {

/// What becomes of a file that already has the name.
enum class IfExists {
  Keep,     ///< nothing is written
  BackUp,   ///< it is kept as NAME.bak, and an earlier backup as NAME.1.bak, NAME.2.bak and so on
  Replace,  ///< for a file that the user has named as an output, or that is the program's own
};

/// Throws InputError if `target` could not be written, or is one of `inputs` by any spelling or link.
void checkWritable(const fs::path& target, std::span<const fs::path> inputs = {});

class PendingFile {
 public:
  struct Outcome {
    bool written = false;
    fs::path backup;  ///< empty unless something was kept
  };

  /// Throws as checkWritable() does.
  PendingFile(const fs::path& target, IfExists ifExists, std::span<const fs::path> inputs = {});
  PendingFile(const PendingFile&) = delete;
  PendingFile& operator=(const PendingFile&) = delete;
  ~PendingFile();

  /// Where to write it.
  [[nodiscard]] const fs::path& path() const { return temporary_; }
  /// Each throws std::system_error, and then the target is as it was.
  Outcome commit();
  Outcome writeAndCommit(std::string_view bytes);

 private:
  [[nodiscard]] fs::path backUp() const;

  IfExists ifExists_;
  fs::path target_;
  fs::path temporary_;
};

}  // namespace glowroom
