// Shader programs: compiled on first use, and reloadable while running.
#pragma once

#include "glowroom/core/files.hpp"
#include "glowroom/gl/objects.hpp"
#include "glowroom/gl/variants.hpp"

namespace glowroom::gl {

class ShaderLibrary {
 public:
  /// A file in `folder` takes the place of the built-in one.
  void setFolder(fs::path folder) { folder_ = std::move(folder); }

  /// A shader from the folder that does not compile is reported in error(), and the built-in one runs instead.
  /// Throws std::logic_error for a variant that the shader does not declare.
  GLuint get(const ProgramKey& key);

  /// Compiles again what has changed in the folder. A program that fails keeps its last good version.
  void reload();
  /// As "file:line: cause"; empty while all is well.
  [[nodiscard]] std::string error() const;
  /// Rises whenever a reload changes a program, so that cached pictures can be redrawn.
  [[nodiscard]] int revision() const { return revision_; }
  /// Those that have been asked for.
  [[nodiscard]] std::vector<ProgramKey> programs() const;

  /// Each language says how large it takes a uniform block to be. Throws std::logic_error if they differ.
  void noteBlockSize(const std::string& name, std::size_t bytes);

 private:
  struct Entry {
    std::string vertex;
    Object program{};
    std::string lastTried{};
    std::string error{};
  };

  bool refresh(const ProgramKey& key, Entry& entry, const fs::path& folder);
  void noteBlockSizes(GLuint program);

  fs::path folder_;
  std::map<ProgramKey, Entry> entries_;
  std::map<std::string, std::size_t> blockSizes_;
  int revision_ = 0;
};

}  // namespace glowroom::gl
