#include "glowroom/ui/effect_panel.hpp"

#include "glowroom/ui/widgets.hpp"

namespace glowroom {

void EffectPanel::draw(PanelFrame& frame) {
  const std::vector<std::string> names = frame.scene().namesOfType(type_.name);
  if (names.empty()) return note("This scene has none. The Scene panel can add one.");
  if (std::ranges::count(names, node_) == 0) node_ = names.front();
  if (names.size() > 1) {
    rowLabel("Which");
    choice(node_, names);
  }
  drawActions(frame);
  drawParams(frame, frame.scene().named(node_));
}

void EffectPanel::drawActions(PanelFrame& frame) const {
  const std::span<const EffectAction> actions = type_.effect->traits.actions;
  const auto hasButton = [](const EffectAction& action) { return !action.label.empty(); };
  const auto buttons = static_cast<int>(std::ranges::count_if(actions, hasButton));
  int index = 0;
  for (const EffectAction& action : actions) {
    if (hasButton(action) && rowButton(std::string(action.label).c_str(), index++, buttons, action.help)) {
      frame.events.push_back(Event::act(action, node_));
    }
  }
}

void EffectPanel::drawParams(PanelFrame& frame, const Node& node) {
  mainParams(frame, node);
  foldedParams(frame, node);
}

}  // namespace glowroom
