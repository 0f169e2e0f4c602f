// The push buttons in the room, which light up under the pointer and dip when pushed.
#pragma once

#include <map>
#include <string>

#include "glowroom/core/ticks.hpp"

namespace glowroom {

/// Each from 0 to 1.
struct ButtonState {
  float lit = 0;
  float pushedIn = 0;
  bool operator==(const ButtonState&) const = default;
};

/// By node. A button at rest is left out.
using ButtonStates = std::map<std::string, ButtonState>;

class Buttons {
 public:
  /// An empty name is none.
  void hover(const std::string& button);
  void push(const std::string& button);
  void advance(Ticks ticks);

  [[nodiscard]] bool hovering() const { return !hovered_.empty(); }
  [[nodiscard]] bool atRest() const;
  [[nodiscard]] ButtonStates states() const;

 private:
  /// Counted in ticks, so that frame rate makes no difference.
  struct Timers {
    Ticks lit = 0;
    Ticks pushed = 0;
  };

  std::string hovered_;
  std::map<std::string, Timers> timers_;
};

}  // namespace glowroom
