// Notices changes to files by looking at them, which works however an editor saves: in place, by rename or anew.
#pragma once

#include <utility>
#include <vector>

#include "glowroom/core/files.hpp"

namespace glowroom {

class FileWatch {
 public:
  explicit FileWatch(std::vector<fs::path> files = {})
      : files_(std::move(files)), settled_(look()), latest_(settled_) {}

  /// True once for each change, after it has stood for one call: a file half saved is not reported.
  bool changed() {
    const Stamps before = std::exchange(latest_, look());
    return latest_ == before && std::exchange(settled_, latest_) != latest_;
  }

  [[nodiscard]] const std::vector<fs::path>& files() const { return files_; }

 private:
  using Stamps = std::vector<std::pair<fs::file_time_type, std::uintmax_t>>;

  [[nodiscard]] Stamps look() const {
    Stamps stamps;
    std::error_code missing;  // a missing file has a stamp of its own
    for (const fs::path& file : files_)
      stamps.emplace_back(fs::last_write_time(file, missing), fs::file_size(file, missing));
    return stamps;
  }

  std::vector<fs::path> files_;
  Stamps settled_;
  Stamps latest_;
};

}  // namespace glowroom
