// Reading whole files: from disk, and the shaders and scenes that are built into the program.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace glowroom {

namespace fs = std::filesystem;

/// Throws InputError unless `path` is a plain file of at most `maxBytes`. Returns its size.
std::size_t checkFile(const fs::path& path, std::size_t maxBytes);
std::string readFile(const fs::path& path, std::size_t maxBytes);
std::string withoutByteOrderMark(std::string text);

/// False only if there is surely nothing there. What cannot be looked at is left to fail, with its cause, on reading.
bool isPresent(const fs::path& path);
/// Sorted; empty if the folder cannot be read.
std::vector<fs::path> listFolder(const fs::path& folder);

struct EmbeddedFile {
  std::string_view name;  ///< its path in the repository, such as "shaders/lamp/field.glsl"
  std::string_view bytes;
};

std::span<const EmbeddedFile> embeddedFiles();
std::optional<std::string_view> findEmbedded(std::string_view name);

}  // namespace glowroom
