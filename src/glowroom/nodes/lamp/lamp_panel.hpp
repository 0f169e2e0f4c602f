// The Lamp tab, which adds an editor for colour schemes and one for keyframes.
#pragma once

#include "glowroom/ui/effect_panel.hpp"

namespace glowroom {

class LampPanel : public EffectPanel {
 public:
  using EffectPanel::EffectPanel;

  /// Picks the keyframed sphere nearest to the click.
  void clicked(const World& world, const Node& lamp, vec2 point) override;

 private:
  void drawParams(PanelFrame& frame, const Node& lamp) override;
  void drawScheme(PanelFrame& frame, const Node& lamp);
  void drawKeyframes(PanelFrame& frame, const Node& lamp);

  std::string schemeName_;
  int sphere_ = 0;
};

}  // namespace glowroom
