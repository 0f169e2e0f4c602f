// Shader programs: compiled on first use, and reloadable while running.
#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "glowroom/core/files.hpp"
#include "glowroom/gl/objects.hpp"

namespace glowroom::gl {

class Program {
 public:
  explicit Program(Object object);

  void use() const { glUseProgram(object_.id()); }

  /// A uniform that the shader does not use is ignored, so that shaders can be edited freely.
  template <class T>
  const Program& set(std::string_view name, const T& value) const {
    if (const auto found = locations_.find(name); found != locations_.end()) upload(found->second, value);
    return *this;
  }

 private:
  void upload(GLint location, int value) const;
  void upload(GLint location, float value) const;
  void upload(GLint location, ivec2 value) const;
  void upload(GLint location, ivec3 value) const;
  void upload(GLint location, vec2 value) const;
  void upload(GLint location, vec3 value) const;
  void upload(GLint location, vec4 value) const;
  void upload(GLint location, const mat3& value) const;
  void upload(GLint location, const mat4& value) const;
  void upload(GLint location, const std::vector<vec2>& values) const;
  void upload(GLint location, const std::vector<vec4>& values) const;

  Object object_;
  std::map<std::string, GLint, std::less<>> locations_;
};

/// Two files under shaders/, and the macros to define for both, as NAME or NAME=VALUE separated by spaces.
struct ProgramKey {
  std::string vertex;
  std::string fragment;
  std::string defines{};
  bool operator<(const ProgramKey& other) const {
    return std::tie(vertex, fragment, defines) < std::tie(other.vertex, other.fragment, other.defines);
  }
};

class ShaderLibrary {
 public:
  /// A file in `folder` takes the place of the built-in one.
  void setFolder(fs::path folder) { folder_ = std::move(folder); }

  /// A shader from the folder that does not compile is reported in error(), and the built-in one runs instead.
  const Program& get(const ProgramKey& key);

  /// Compiles again what has changed in the folder. A program that fails keeps its last good version.
  void reload();
  /// As "file:line: cause"; empty while all is well.
  [[nodiscard]] std::string error() const;
  /// Rises whenever a reload changes a program, so that cached pictures can be redrawn.
  [[nodiscard]] int revision() const { return revision_; }
  /// Every stage in use, by file name and macros.
  [[nodiscard]] std::map<std::string, std::string> sources() const;

 private:
  struct Entry {
    std::optional<Program> program;
    std::string lastTried;
    std::string error;
  };

  bool refresh(const ProgramKey& key, Entry& entry, const fs::path& folder);

  fs::path folder_;
  std::map<ProgramKey, Entry> entries_;
  int revision_ = 0;
};

}  // namespace glowroom::gl
