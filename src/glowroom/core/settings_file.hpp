// The syntax of the one file format: TOML text in, a list of edits out. What the edits mean is the scene's business.
#pragma once

#include "glowroom/core/patch.hpp"

namespace glowroom {

inline constexpr int kFormatVersion = 1;

/// One entry of `events`: its `set` table, and its other fields with no node.
struct EventEntry {
  std::string origin;
  Patch fields;
  Patch set;
  fs::path file;
};

struct SettingsFile {
  std::vector<Patch> patches;  ///< one for each file read, included files first
  std::vector<EventEntry> events;
  std::vector<fs::path> sources;  ///< the files on disk that were read
};

/// Reads a file, or a built-in scene or preset by its name, with all that it includes. Throws InputError.
SettingsFile readSettings(const std::string& pathOrName);

/// Other text cannot be put in a file.
bool isUtf8(const std::string& text);
/// Throws InputError unless a file of this text could be parsed.
void checkSyntax(const std::string& text, const std::string& name);

/// Parses KEY=VALUE as given to --set. Throws InputError.
Edit parseAssignment(std::string_view text);

/// The built-in files of assets/`folder`, by name.
std::vector<std::string> builtInNames(std::string_view folder);
bool isBuiltIn(std::string_view name);

}  // namespace glowroom
