// The Lamp and Steam panels.
#pragma once

#include "glowroom/ui/panel_frame.hpp"

namespace glowroom {

class LampPanel {
 public:
  void draw(PanelFrame& frame);
  /// A click on a bottle picks its lamp, and the keyframed sphere nearest to the click.
  void select(const World& world, const std::string& lamp, vec2 point);

 private:
  void drawScheme(PanelFrame& frame, const Node& lamp);
  void drawKeyframes(PanelFrame& frame, const Node& lamp);

  std::string lamp_ = "lamp";
  std::string schemeName_;
  int sphere_ = 0;
};

class SteamPanel {
 public:
  void draw(PanelFrame& frame);
  void select(const std::string& pane) { pane_ = pane; }

 private:
  std::string pane_ = "window";
};

}  // namespace glowroom
