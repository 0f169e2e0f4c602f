// Writes settings and recordings.
#pragma once

#include <map>

#include "glowroom/world/event.hpp"

namespace glowroom {

/// The built-in scene that `scene` differs from least; empty for the default room.
std::string nearestBuiltInScene(const Scene& scene);
const Scene& builtInScene(const std::string& name);

/// Turns events, one after another, into the lines of a file's `events` list.
class EventFormatter {
 public:
  /// `file` is where they will be saved.
  explicit EventFormatter(const fs::path& file);
  std::string lineFor(const Event& event);

 private:
  fs::path folder_;
  std::optional<CameraState> camera_;
};

/// TOML that holds only what differs from that built-in scene. Files near `file` are named from there.
std::string formatSettings(const Scene& scene, const fs::path& file, std::string_view eventLines = {});

/// Writes settings files. It replaces only what it has itself written; anything else is first kept as a backup.
class SettingsWriter {
 public:
  /// Returns a notice if it has made a backup. Throws, and then the file is as it was.
  std::optional<std::string> write(const fs::path& path, const Scene& scene, std::string_view eventLines = {});

 private:
  std::map<fs::path, std::size_t> hashOfWritten_;
};

}  // namespace glowroom
