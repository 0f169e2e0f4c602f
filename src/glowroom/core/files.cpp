#include "glowroom/core/files.hpp"

#include <algorithm>
#include <fstream>

#include "glowroom/core/error.hpp"
#include "glowroom/core/limits.hpp"

namespace glowroom {

std::size_t checkFile(const fs::path& path, std::size_t maxBytes) {
  std::error_code error;
  const std::size_t size = fs::file_size(path, error);
  if (error) throw InputError("{}: cannot be read: {}", path.string(), error.message());
  if (size > maxBytes) {
    throw InputError("{}: is larger than the limit of {} MB", path.string(), maxBytes / limits::kMegabyte);
  }
  return size;
}

std::string readFile(const fs::path& path, std::size_t maxBytes) {
  std::string bytes(checkFile(path, maxBytes), '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(bytes.size()))) {
    throw InputError("{}: cannot be read: {}", path.string(), std::generic_category().message(errno));
  }
  return bytes;
}

std::string withoutByteOrderMark(std::string text) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  return text;
}

bool isPresent(const fs::path& path) {
  std::error_code error;
  return fs::status(path, error).type() != fs::file_type::not_found;
}

std::vector<fs::path> listFolder(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != end(entry); entry.increment(error)) {
    paths.push_back(*entry);
  }
  std::ranges::sort(paths);
  return paths;
}

std::optional<std::string_view> findEmbedded(std::string_view name) {
  const auto files = embeddedFiles();
  const auto found = std::ranges::find(files, name, &EmbeddedFile::name);
  if (found == files.end()) return std::nullopt;
  return found->bytes;
}

}  // namespace glowroom
