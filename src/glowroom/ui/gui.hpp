// Dear ImGui's set-up: its back ends, font and theme.
#pragma once

#include <vector>

#include "glowroom/core/math.hpp"

struct GLFWwindow;

namespace glowroom {

class Gui {
 public:
  Gui(GLFWwindow* window, float scale);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  /// Before version 1.87, ImGui misses a key that goes down and up between two frames, unless told of it here.
  void keyPressed(int code, bool control) { pressed_.emplace_back(code, control); }
  void beginFrame(float scale);
  /// Draws into the framebuffer that is bound.
  static void endFrame();

  /// Whether a press at this point of the window is for the panels. Asked of each press by itself, since ImGui's own
  /// answer is a frame late, and so wrong for a tap.
  static bool covers(vec2 point);
  static bool typing();
  /// True while a slider is held or a field is open.
  static bool editing();

 private:
  std::vector<std::pair<int, bool>> pressed_;
  std::vector<int> heldForOneFrame_;
  float fontScale_;
  float scale_ = 0;
};

}  // namespace glowroom
