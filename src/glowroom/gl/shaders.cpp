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

Object link(const ShaderSource& vertex, const ShaderSource& fragment) {
  Object program(GL_PROGRAM, glCreateProgram(), fragment.files.front());
  glAttachShader(program.id(), compile(GL_VERTEX_SHADER, vertex).id());
  glAttachShader(program.id(), compile(GL_FRAGMENT_SHADER, fragment).id());
  glLinkProgram(program.id());
  GLint linked = 0;
  glGetProgramiv(program.id(), GL_LINK_STATUS, &linked);
  if (linked != 0) return program;
  Log log{};
  glGetProgramInfoLog(program.id(), log.size(), nullptr, log.data());
  throw InputError("{}", fragment.firstError(log.data()));
}

}  // namespace

bool ShaderLibrary::refresh(const ProgramKey& key, Entry& entry, const fs::path& folder) {
  std::string text;
  try {
    const ShaderSource vertex(entry.vertex, key.variant, folder);
    const ShaderSource fragment(key.fragment, key.variant, folder);
    text = vertex.text + fragment.text;
    if (text == entry.lastTried) return false;
    entry.program = link(vertex, fragment);
    entry.error.clear();
    noteBlockSizes(entry.program.id());
  } catch (const InputError& error) {
    entry.error = error.what();
  }
  entry.lastTried = text;
  return entry.error.empty();
}

GLuint ShaderLibrary::get(const ProgramKey& key) {
  if (const auto found = entries_.find(key); found != entries_.end()) return found->second.program.id();
  const ProgramDeclaration declaration(key.fragment);
  declaration.check(key);
  Entry entry{declaration.vertex};
  if (!refresh(key, entry, folder_)) {
    Entry builtIn{declaration.vertex};
    if (!refresh(key, builtIn, {})) throw std::runtime_error("the driver refused a shader: " + builtIn.error);
    entry.program = std::move(builtIn.program);
  }
  return entries_.emplace(key, std::move(entry)).first->second.program.id();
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

std::vector<ProgramKey> ShaderLibrary::programs() const {
  std::vector<ProgramKey> keys;
  keys.reserve(entries_.size());
  for (const auto& [key, entry] : entries_) keys.push_back(key);
  return keys;
}

void ShaderLibrary::noteBlockSize(const std::string& name, std::size_t bytes) {
  const std::size_t known = blockSizes_.emplace(name, bytes).first->second;
  if (known != bytes)
    throw std::logic_error(fmt::format("the uniform block {} is both {} and {} bytes long", name, known, bytes));
}

void ShaderLibrary::noteBlockSizes(GLuint program) {
  GLint blocks = 0;
  glGetProgramiv(program, GL_ACTIVE_UNIFORM_BLOCKS, &blocks);
  for (GLint block = 0; block < blocks; ++block) {
    std::array<char, 256> name{};
    GLint bytes = 0;
    glGetActiveUniformBlockName(program, block, name.size(), nullptr, name.data());
    glGetActiveUniformBlockiv(program, block, GL_UNIFORM_BLOCK_DATA_SIZE, &bytes);
    noteBlockSize(name.data(), (bytes + 15) / 16 * 16);  // a driver may leave out the last padding
  }
}

}  // namespace glowroom::gl
