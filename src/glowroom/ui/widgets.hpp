// Widgets made from the parameter tables, and a few small helpers round ImGui.
#pragma once

#include <imgui.h>

#include "glowroom/ui/panel_frame.hpp"

namespace glowroom {

/// A label, a fitting widget, a tooltip and a reset.
void paramRow(PanelFrame& frame, const Node& node, const Param& param);
/// A node's parameters come in two parts: those before its first fold, and the folds.
void mainParams(PanelFrame& frame, const Node& node);
void foldedParams(PanelFrame& frame, const Node& node, const std::function<void(std::string_view fold)>& extra = {});

/// Puts a label at the left, and sizes the next widget to fill the row.
void rowLabel(std::string_view text);
void tooltip(std::string_view text);
void note(std::string_view text);
/// One of `across` buttons that share a row.
bool rowButton(const char* label, int index, int across, std::string_view help, bool enabled = true);
/// Each returns true when the user has changed the value.
bool choice(std::string& value, std::span<const std::string> options);
bool textField(const char* hint, std::string& text, bool onEnter);

/// Where a point of the world is in the window; nothing if it is behind the eye.
std::optional<ImVec2> onScreen(const World& world, vec3 point);

}  // namespace glowroom
