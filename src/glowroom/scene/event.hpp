// Everything that a user can do to the world. The viewer, its panels and a recording all speak in these.
#pragma once

#include "glowroom/core/settings_file.hpp"
#include "glowroom/core/ticks.hpp"

namespace glowroom {

enum class MouseButton { Left, Right, Middle };

struct Event {
  enum class Kind {
    Down,
    Move,
    Up,
    Zoom,
    Breathe,
    Look,
    SteamUp,
    WipeClean,
    CleanGlass,
    Pause,
    Skip,
    KeyframeTime,
    Set
  };

  Kind kind = Kind::Set;
  vec2 point{0};  ///< from the centre of the view, in view heights, y up
  MouseButton button = MouseButton::Left;
  bool palm = false;
  bool on = false;
  float amount = 0;
  std::string node{};
  Patch patch{};
  Ticks at = 0;
  std::string origin{};

  static Event set(Patch patch) { return {.patch = std::move(patch)}; }
  /// Throws InputError.
  static Event parse(const EventEntry& entry);
  /// The entry's fields, but for `at` and `set`, as key and value.
  [[nodiscard]] std::vector<std::pair<std::string_view, Value>> fields() const;
};

}  // namespace glowroom
