// The pictures and models that a scene refers to, once loaded.
#pragma once

#include <map>
#include <string>
#include <variant>

#include "glowroom/geometry/model.hpp"

namespace glowroom {

/// One picture is read differently as a photo and as data, such as a mask.
enum class FileKind { Photo, Data, Model };

struct FileUse {
  FileKind kind;
  std::string path;  ///< absolute
  bool operator<(const FileUse& other) const { return std::tie(kind, path) < std::tie(other.kind, other.path); }
};

struct Resources {
  /// A file that could not be read. The scene goes without it, and keeps its name.
  struct Missing {};
  using Content = std::variant<Missing, std::shared_ptr<const Image>, std::shared_ptr<const Model>>;

  std::map<FileUse, Content> files;

  /// Null if it has not been loaded.
  template <class T>
  [[nodiscard]] std::shared_ptr<const T> find(const FileUse& use) const {
    return loaded(use) ? std::get<std::shared_ptr<const T>>(files.at(use)) : nullptr;
  }
  [[nodiscard]] bool loaded(const FileUse& use) const {
    return files.contains(use) && !std::holds_alternative<Missing>(files.at(use));
  }
  [[nodiscard]] Resources onlyMissing() const {
    Resources missing = *this;
    std::erase_if(missing.files, [&](const auto& file) { return loaded(file.first); });
    return missing;
  }
};

}  // namespace glowroom
