// The user's own presets, and the tuning that they have not saved yet.
#pragma once

#include "glowroom/scene/graph.hpp"

namespace glowroom {

std::vector<std::string> userPresets();
/// Throws InputError for a name that cannot be a file's, or if the user has no home folder.
fs::path userPresetPath(const std::string& name);
std::string unusedPresetName();

/// Keeps unsaved tuning in the user's state folder, so that it outlives a quit or a crash. Each run has a file of its
/// own.
class Recovery {
 public:
  Recovery();

  void keep(const Scene& settings);
  void forget();

  /// The newest of what earlier runs left.
  [[nodiscard]] bool hasOffer() const { return !earlier_.empty(); }
  [[nodiscard]] fs::path offer() const { return earlier_.at(earlier_.size() - 1); }
  void dropOffer();

 private:
  fs::path own_;
  std::vector<fs::path> earlier_;
};

}  // namespace glowroom
