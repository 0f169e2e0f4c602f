// The panel at the right, and what is drawn over the picture.
#pragma once

#include "glowroom/ui/effect_panel.hpp"
#include "glowroom/ui/scene_panel.hpp"

namespace glowroom {

class Panels {
 public:
  Panels();

  void draw(PanelFrame& frame);
  /// A click in the picture.
  void select(const World& world, vec2 point);

  /// Messages, which show even while the panels are hidden.
  void drawNotices(PanelFrame& frame);
  /// A ring as wide as the stroke that a press would make.
  static void drawBrush(const World& world, const Pick& under, bool palm);

 private:
  void drawTabs(PanelFrame& frame);
  void drawFiles(PanelFrame& frame);
  void drawSearchResults(PanelFrame& frame) const;
  void drawOffer(PanelFrame& frame, const DraftOffer& offer);
  void drawTime(PanelFrame& frame);
  static void drawFrameTimes(PanelFrame& frame);

  std::vector<std::unique_ptr<EffectPanel>> effects_;
  ScenePanel scene_;
  std::string search_;
  std::string presetName_;
  std::string presetBeingTuned_;
  double answeredAt_ = -1;
  std::string openPath_;
  std::string stillSize_ = "window";
  vec2 scrubSpan_{0};
  double scrubStart_ = 0;
  bool scrubbing_ = false;
};

}  // namespace glowroom
