#include "glowroom/core/paths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "glowroom/core/text.hpp"

namespace glowroom {
namespace {

constexpr std::string_view kFilePrefix = "file://";

fs::path realPath(const fs::path& path) {
  std::error_code error;
  const fs::path real = fs::weakly_canonical(fs::absolute(path), error);
  return error ? fs::absolute(path).lexically_normal() : real;
}

fs::path childInAnyCase(const fs::path& folder, const fs::path& name) {
  if (isPresent(folder / name)) return folder / name;
  for (const fs::path& child : listFolder(folder)) {
    if (sameName(child.filename().string(), name.string())) return child;
  }
  return folder / name;
}

}  // namespace

fs::path resolvePath(std::string_view text, const fs::path& namedIn) {
  if (text.starts_with(kFilePrefix)) return fs::absolute(percentDecoded(text.substr(kFilePrefix.size())));
  const fs::path literal = fs::absolute(namedIn.parent_path() / text).lexically_normal();
  fs::path meant = namedIn.empty() ? literal : realFolderOf(namedIn) / text;
  if (const char* home = std::getenv("HOME"); home != nullptr && text.starts_with("~/")) {
    meant = fs::absolute(fs::path(home) / text.substr(2));
  }
  meant = meant.lexically_normal();
  // A file may also have been written to go with what lies beside a link to it.
  return !isPresent(meant) && isPresent(literal) ? literal : meant;
}

fs::path realFolderOf(const fs::path& file) { return realPath(file).parent_path(); }

bool sameFile(const fs::path& a, const fs::path& b) {
  std::error_code absent;
  return fs::equivalent(a, b, absent) || realPath(a) == realPath(b);
}

std::optional<fs::path> findMovedFile(std::string_view written, const fs::path& folder) {
  constexpr std::ptrdiff_t kMaxDepth = 8;
  std::string text(written);
  std::ranges::replace(text, '\\', '/');
  const fs::path relative = fs::path(text).relative_path();
  const std::vector<fs::path> parts(relative.begin(), relative.end());
  for (auto first = parts.end() - std::min(std::ssize(parts), kMaxDepth); first != parts.end(); ++first) {
    fs::path found = folder;
    for (auto part = first; part != parts.end(); ++part) found = childInAnyCase(found, *part);
    if (std::error_code absent; fs::is_regular_file(found, absent)) return found.lexically_normal();
  }
  return std::nullopt;
}

std::string percentDecoded(std::string_view text) {
  std::string result;
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned char byte = 0;
    const char* digits = text.data() + i + 1;
    const bool escaped =
        text[i] == '%' && i + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    result += escaped ? static_cast<char>(byte) : text[i];
    i += escaped ? 2 : 0;
  }
  return result;
}

std::string fileAddress(const fs::path& path) {
  std::string address(kFilePrefix);
  for (const unsigned char byte : path.string()) {
    const bool plain = byte > ' ' && byte < 127 && byte != '%';
    address += plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  }
  return address;
}

}  // namespace glowroom
