// Paths as people and their programs write them.
#pragma once

#include "glowroom/core/files.hpp"

namespace glowroom {

/// The absolute path that `text` means in the file `namedIn`, or on the command line if that is empty.
/// It may start with ~/, or be a file:// address.
fs::path resolvePath(std::string_view text, const fs::path& namedIn = {});

/// The folder that a file really is in, past any links. The file need not exist.
fs::path realFolderOf(const fs::path& file);

/// True if both lead to one file, by any spelling or link. It need not exist.
bool sameFile(const fs::path& a, const fs::path& b);

/// Looks in `folder` for a file that has come there from another folder or system: by ever shorter ends of the path
/// as written, with either kind of slash and in any letter case.
std::optional<fs::path> findMovedFile(std::string_view written, const fs::path& folder);

/// An address may spell any byte as % and two hexadecimal digits.
std::string percentDecoded(std::string_view text);
std::string fileAddress(const fs::path& path);

}  // namespace glowroom
