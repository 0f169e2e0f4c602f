// The Scene panel: the time of day, the saved views, and the graph as a tree.
#pragma once

#include "glowroom/ui/panel_frame.hpp"

namespace glowroom {

class ScenePanel {
 public:
  void draw(PanelFrame& frame);
  void select(const std::string& node);
  [[nodiscard]] const std::string& selected() const { return selected_; }

 private:
  void drawBranch(PanelFrame& frame, const Node& node);
  void drawSelected(PanelFrame& frame, const Node& node);
  void drawAddMenu(PanelFrame& frame);
  void editAndSelect(PanelFrame& frame, Patch patch);

  std::string selected_;
  bool reveal_ = false;
};

}  // namespace glowroom
