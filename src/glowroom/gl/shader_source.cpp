#include "glowroom/gl/shader_source.hpp"

#include <algorithm>
#include <regex>
#include <set>
#include <sstream>

#include "glowroom/core/error.hpp"
#include "glowroom/core/limits.hpp"

namespace glowroom::gl {
namespace {

// Mesa leaves the file's number out of some messages, so it is carried in the line number instead.
constexpr std::size_t kLinesPerFile = 100'000;

std::string readShader(const std::string& name, const fs::path& folder) {
  const auto builtIn = findEmbedded("shaders/" + name);
  if (folder.empty() || !isPresent(folder / name)) {
    if (!builtIn) throw InputError("there is no shader file '{}'", name);
    return std::string(*builtIn);
  }
  std::string text = withoutByteOrderMark(readFile(folder / name, limits::kShaderBytes));
  if (builtIn && name.ends_with(".h")) {
    std::erase(text, '\r');
    const auto differs = std::ranges::mismatch(text, *builtIn).in1;
    if (text != *builtIn) {
      throw InputError(
          "{}:{}: the program was built with another version of this file; delete this copy, or build again", name,
          1 + std::count(text.begin(), differs, '\n'));
    }
  }
  return text;
}

std::string_view trimmed(std::string_view line) {
  return line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
}

/// What follows the # of a directive; empty for any other line.
std::string_view directiveOf(std::string_view line) {
  return trimmed(line).starts_with('#') ? trimmed(trimmed(line).substr(1)) : std::string_view();
}

/// What follows the word, without any comment, if the directive is a pragma that only we read.
std::optional<std::string> ownPragma(std::string_view directive) {
  constexpr std::string_view kWord = "pragma";
  if (!directive.starts_with(kWord)) return std::nullopt;
  const std::string_view rest = trimmed(directive.substr(kWord.size()));
  const bool own = std::ranges::any_of(std::array{"vertex", "variant", "pure", "once"},
                                       [&](const char* kind) { return rest.starts_with(kind); });
  return own ? std::optional<std::string>(rest.substr(0, rest.find("//"))) : std::nullopt;
}

/// Only the driver knows which branch of an #if is taken, so a file included in one is written out inside a guard.
struct Includer {
  ShaderSource& source;
  const fs::path& folder;
  std::set<std::string> surelyIncluded{};
  int openBranches = 0;

  void include(const std::string& name) {
    // It counts while its own lines are read, which ends any loop of includes.
    if (!surelyIncluded.insert(name).second) return;
    const std::size_t index = std::ranges::find(source.files, name) - source.files.begin();
    if (index == source.files.size()) source.files.push_back(name);
    source.text += fmt::format("#ifndef INCLUDED_{0}\n#define INCLUDED_{0}\n", index);
    appendLines(name, index * kLinesPerFile);
    source.text += "#endif\n";
    if (openBranches > 0) surelyIncluded.erase(name);
    if (source.text.size() > limits::kShaderBytes) {
      throw InputError("with its includes, it is over the limit of {} MB", limits::kShaderBytes / limits::kMegabyte);
    }
  }

  void appendLines(const std::string& name, std::size_t lineZero) {
    source.text += fmt::format("#line {}\n", lineZero + 1);
    std::istringstream lines(readShader(name, folder));
    int number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
      const std::string_view directive = directiveOf(line);
      if (trimmed(line).starts_with("uniform ")) {
        throw InputError("{}:{}: nothing would set this uniform; use a const, or one from the .h files", name, number);
      }
      if (const auto pragma = ownPragma(directive)) {
        source.pragmas.push_back(*pragma);
        source.text += '\n';
      } else if (directive.starts_with("include <glowroom/")) {
        source.text += '\n';  // for C++
      } else if (directive.starts_with("include")) {
        const std::size_t start = line.find('"') + 1;
        at(fmt::format("{}:{}", name, number), [&] { include(line.substr(start, line.find('"', start) - start)); });
      } else {
        source.text += line + '\n';
      }
      openBranches += directive.starts_with("if") ? 1 : directive.starts_with("endif") ? -1 : 0;
      // A #line in a branch that is not taken does nothing, so the count is set again where each ends.
      const bool endsBranch = directive.starts_with("el") || directive.starts_with("endif");
      if (directive.starts_with("include") || (endsBranch && line.find('\\') == std::string::npos)) {
        source.text += fmt::format("#line {}\n", lineZero + number + 1);
      }
    }
  }
};

}  // namespace

ShaderSource::ShaderSource(const std::string& name, const Variant& variant, const fs::path& folder)
    : text("#version 450 core\n") {
  for (const auto& [macro, value] : variant) text += fmt::format("#define {} {}\n", macro, value.text);
  Includer{*this, folder}.include(name);
}

std::string ShaderSource::firstError(const std::string& log) const {
  // Places are named as "0:12(3):" (Mesa), "0(12) :" (NVIDIA) or "0:12:".
  static const std::regex kPlace(R"(\d+[:(](\d{1,12})(?:\(\d+\)|\))? ?: ?(.*))");
  std::istringstream lines(log);
  for (std::string line; std::getline(lines, line);) {
    std::smatch match;
    if (line.find("warning") != std::string::npos || !std::regex_search(line, match, kPlace)) continue;
    const std::size_t place = std::stoull(match[1]);
    if (place / kLinesPerFile >= files.size()) continue;
    return fmt::format("{}:{}: {}", files[place / kLinesPerFile], place % kLinesPerFile, match[2].str());
  }
  return fmt::format("{}: {}", files.front(), log);
}

}  // namespace glowroom::gl
