// An effect's tab. As it is, it shows a button for each action, and the parameters; an effect may add to that.
#pragma once

#include "glowroom/ui/panel_frame.hpp"

namespace glowroom {

class EffectPanel {
 public:
  explicit EffectPanel(const NodeType& type) : type_(type), node_(type.effect->traits.usualNode) {}
  virtual ~EffectPanel() = default;

  [[nodiscard]] const NodeType& type() const { return type_; }
  void draw(PanelFrame& frame);
  void select(const std::string& node) { node_ = node; }
  /// Follows select(), if that was by a click at this point of the view.
  virtual void clicked(const World& /*world*/, const Node& /*node*/, vec2 /*point*/) {}

 protected:
  virtual void drawParams(PanelFrame& frame, const Node& node);

 private:
  void drawActions(PanelFrame& frame) const;

  const NodeType& type_;
  std::string node_;
};

}  // namespace glowroom
