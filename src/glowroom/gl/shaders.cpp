#include "glowroom/gl/shaders.hpp"

#include <array>

#include "glowroom/core/error.hpp"
#include "glowroom/gl/shader_source.hpp"

namespace glowroom::gl {
namespace {

using Log = std::array<char, 4096>;

Object compile(GLenum stage, const ShaderSource& source) {
  Object shader(GL_SHADER, glCreateShader(stage), source.files.front());
  const char* text = source.text.c_str();
  glShaderSource(shader.id(), 1, &text, nullptr);
  glCompileShader(shader.id());
  GLint compiled = 0;
  glGetShaderiv(shader.id(), GL_COMPILE_STATUS, &compiled);
  if (compiled != 0) return shader;
  Log log{};
  glGetShaderInfoLog(shader.id(), log.size(), nullptr, log.data());
  throw InputError("{}", source.firstError(log.data()));
}

Program link(const ShaderSource& vertex, const ShaderSource& fragment) {
  Object program(GL_PROGRAM, glCreateProgram(), fragment.files.front());
  glAttachShader(program.id(), compile(GL_VERTEX_SHADER, vertex).id());
  glAttachShader(program.id(), compile(GL_FRAGMENT_SHADER, fragment).id());
  glLinkProgram(program.id());
  GLint linked = 0;
  glGetProgramiv(program.id(), GL_LINK_STATUS, &linked);
  if (linked != 0) return Program(std::move(program));
  Log log{};
  glGetProgramInfoLog(program.id(), log.size(), nullptr, log.data());
  throw InputError("{}", fragment.firstError(log.data()));
}

}  // namespace

Program::Program(Object object) : object_(std::move(object)) {
  GLint count = 0;
  glGetProgramiv(object_.id(), GL_ACTIVE_UNIFORMS, &count);
  for (GLint i = 0; i < count; ++i) {
    std::array<char, 256> name{};
    glGetActiveUniformName(object_.id(), i, name.size(), nullptr, name.data());
    const std::string_view full(name.data());
    locations_.emplace(full.substr(0, full.find('[')), glGetUniformLocation(object_.id(), name.data()));
  }
}

void Program::upload(GLint location, int value) const { glProgramUniform1i(object_.id(), location, value); }
void Program::upload(GLint location, float value) const { glProgramUniform1f(object_.id(), location, value); }
void Program::upload(GLint location, ivec2 value) const { glProgramUniform2iv(object_.id(), location, 1, &value.x); }
void Program::upload(GLint location, ivec3 value) const { glProgramUniform3iv(object_.id(), location, 1, &value.x); }
void Program::upload(GLint location, vec2 value) const { glProgramUniform2fv(object_.id(), location, 1, &value.x); }
void Program::upload(GLint location, vec3 value) const { glProgramUniform3fv(object_.id(), location, 1, &value.x); }
void Program::upload(GLint location, vec4 value) const { glProgramUniform4fv(object_.id(), location, 1, &value.x); }
void Program::upload(GLint location, const mat3& value) const {
  glProgramUniformMatrix3fv(object_.id(), location, 1, GL_FALSE, &value[0].x);
}
void Program::upload(GLint location, const mat4& value) const {
  glProgramUniformMatrix4fv(object_.id(), location, 1, GL_FALSE, &value[0].x);
}
void Program::upload(GLint location, const std::vector<vec2>& values) const {
  if (!values.empty()) glProgramUniform2fv(object_.id(), location, static_cast<GLsizei>(values.size()), &values[0].x);
}
void Program::upload(GLint location, const std::vector<vec4>& values) const {
  if (!values.empty()) glProgramUniform4fv(object_.id(), location, static_cast<GLsizei>(values.size()), &values[0].x);
}

bool ShaderLibrary::refresh(const ProgramKey& key, Entry& entry, const fs::path& folder) {
  std::string text;
  try {
    const ShaderSource vertex(key.vertex, key.defines, folder);
    const ShaderSource fragment(key.fragment, key.defines, folder);
    text = vertex.text + fragment.text;
    if (text == entry.lastTried) return false;
    entry.program = link(vertex, fragment);
    entry.error.clear();
  } catch (const InputError& error) {
    entry.error = error.what();
  }
  entry.lastTried = text;
  return entry.error.empty();
}

const Program& ShaderLibrary::get(const ProgramKey& key) {
  Entry& entry = entries_[key];
  if (!entry.program && !refresh(key, entry, folder_)) {
    Entry builtIn;
    if (!refresh(key, builtIn, {})) throw std::runtime_error("the driver refused a shader: " + builtIn.error);
    entry.program = std::move(builtIn.program);
  }
  return *entry.program;
}

void ShaderLibrary::reload() {
  for (auto& [key, entry] : entries_) revision_ += refresh(key, entry, folder_) ? 1 : 0;
}

std::string ShaderLibrary::error() const {
  for (const auto& [key, entry] : entries_) {
    if (!entry.error.empty()) return entry.error;
  }
  return {};
}

std::map<std::string, std::string> ShaderLibrary::sources() const {
  std::map<std::string, std::string> texts;
  for (const auto& [key, entry] : entries_) {
    for (const std::string& name : {key.vertex, key.fragment}) {
      texts[key.defines + " " + name] = ShaderSource(name, key.defines, folder_).text;
    }
  }
  return texts;
}

}  // namespace glowroom::gl
