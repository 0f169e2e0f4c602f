// The user's own presets, and the tuning that they have not saved yet.
#pragma once

#include "glowroom/scene/graph.hpp"

namespace glowroom {

std::vector<std::string> userPresets();
/// Throws InputError for a name that cannot be a file's, or if the user has no home folder.
fs::path userPresetPath(const std::string& name);
std::string unusedPresetName();

/// Keeps unsaved tuning in the user's state folder, so that it outlives a quit or a crash.
class Recovery {
 public:
  /// Sets aside what an earlier run left, so that this run's edits do not overwrite it before it has been offered.
  Recovery();

  void keep(const Scene& settings);
  void forget();

  [[nodiscard]] bool hasOffer() const { return hasOffer_; }
  [[nodiscard]] fs::path offer() const { return folder_ / "offered.toml"; }
  void dropOffer();

 private:
  fs::path folder_;
  bool hasOffer_ = false;
};

}  // namespace glowroom
