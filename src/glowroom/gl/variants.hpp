// A program is a fragment shader, the vertex shader that it names, and a value for each switch that they declare:
//
//   #pragma vertex "lamp/proxy.vert"   common/screen.vert, if it names none
//   #pragma variant SPHERES            true or false
//   #pragma variant FACTOR 1 2 4       one of these
//   #pragma variant LIGHTS 0..16       a whole number
//
// Each switch becomes a #define. The declarations are the one list of all programs: the program may ask for no other,
// and the prewarm and the tests compile what it lists. They are read from the built-in shaders, not from a folder.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace glowroom::gl {

/// As GLSL spells it.
struct SwitchValue {
  SwitchValue(bool on) : text(on ? "true" : "false") {}
  SwitchValue(int number) : text(std::to_string(number)) {}
  SwitchValue(std::string name) : text(std::move(name)) {}
  SwitchValue(const char*) = delete;  // it would be taken for true

  bool operator<(const SwitchValue& other) const { return text < other.text; }
  bool operator==(const SwitchValue&) const = default;
  std::string text;
};

using Variant = std::map<std::string, SwitchValue>;

inline Variant operator|(Variant a, const Variant& b) {
  a.insert(b.begin(), b.end());
  return a;
}

struct ProgramKey {
  std::string fragment;  ///< a file under shaders/
  Variant variant{};

  bool operator<(const ProgramKey& other) const {
    return std::tie(fragment, variant) < std::tie(other.fragment, other.variant);
  }
  bool operator==(const ProgramKey&) const = default;
};

/// The values that each switch may take.
using Switches = std::map<std::string, std::vector<SwitchValue>>;

struct ProgramDeclaration {
  explicit ProgramDeclaration(const std::string& fragment);

  /// Throws std::logic_error unless the variant gives each switch one of its values, and nothing else.
  void check(const ProgramKey& key) const;

  std::string vertex = "common/screen.vert";
  Switches switches;
};

/// Every variant of every built-in program. A switch that is in `only` takes just those of its values.
std::vector<ProgramKey> declaredPrograms(const Switches& only = {});

}  // namespace glowroom::gl
