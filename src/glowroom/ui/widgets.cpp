#include "glowroom/ui/widgets.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

namespace glowroom {
namespace {

constexpr float kLabelEms = 7.6F;

float resetWidth() { return ImGui::GetFontSize(); }

/// Clamped, and short enough for a saved file to be readable.
float tidy(float value, const Range& range) {
  if (!std::isfinite(value)) return range.min;
  const double unit = std::pow(10.0, std::floor(std::log10(std::abs(value) + 1e-9)) - 3);
  return std::clamp(static_cast<float>(std::round(value / unit) * unit), range.min, range.max);
}

std::string numberFormat(const Param& param) {
  const std::string_view unit = param.range.unit;
  return std::string(param.type == ParamType::Int ? "%d" : "%.4g") + (unit.empty() ? "" : " ") +
         (unit == "%" ? "%%" : std::string(unit));
}

bool dragNumbers(std::span<float> numbers, const Range& range) {
  const float speed = range.unit == "deg" ? 0.4F : range.max <= 1 ? 0.0005F : 0.002F;
  if (!ImGui::DragScalarN("##value", ImGuiDataType_Float, numbers.data(), static_cast<int>(numbers.size()), speed,
                          &range.min, &range.max, "%.4g")) {
    return false;
  }
  for (float& number : numbers) number = tidy(number, range);
  return true;
}

/// The widget for each type of value. Each returns true if it has changed the value.
struct Editor {
  const Param& param;
  const Scene& scene;

  bool operator()(bool& value) const { return ImGui::Checkbox("##value", &value); }
  bool operator()(vec2& value) const { return dragNumbers({&value.x, 2}, param.range); }
  bool operator()(vec3& value) const { return dragNumbers({&value.x, 3}, param.range); }

  bool operator()(int& value) const {
    const auto min = static_cast<int>(param.range.min);
    const auto max = static_cast<int>(param.range.max);
    if (param.key == "seed")
      return ImGui::DragInt("##value", &value, 0.1F, min, max, "%d", ImGuiSliderFlags_AlwaysClamp);
    const int flags = ImGuiSliderFlags_AlwaysClamp | (max > 100 ? ImGuiSliderFlags_Logarithmic : 0);
    return ImGui::SliderInt("##value", &value, min, max, numberFormat(param).c_str(), flags);
  }

  bool operator()(float& value) const {
    const Range& range = param.range;
    const bool wide =
        range.min > 0 ? range.max >= 16 * range.min && range.unit != "%" : range.min == 0 && range.max > 10;
    const int flags = ImGuiSliderFlags_NoRoundToFormat | (wide ? ImGuiSliderFlags_Logarithmic : 0);
    if (!ImGui::SliderFloat("##value", &value, range.min, range.max, numberFormat(param).c_str(), flags)) return false;
    value = tidy(value, range);
    return true;
  }

  bool operator()(Color& value) const {
    vec4 color = value.srgb();
    if (!ImGui::ColorEdit4("##value", &color.x, ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_AlphaBar))
      return false;
    value = Color::fromSrgb(color);
    return true;
  }

  bool operator()(std::string& value) const {
    if (param.type == ParamType::Name) {
      std::vector<std::string> names = scene.namesOfType(param.options);
      if (param.options.empty())
        std::erase_if(names, [&](const std::string& name) { return !scene.named(name).type->placed; });
      if (!param.required) names.insert(names.begin(), "");
      return choice(value, names);
    }
    const float width = ImGui::CalcItemWidth();
    const float left = ImGui::GetCursorPosX();
    if (!param.options.empty() && choice(value, param.optionList())) return true;
    if (param.type != ParamType::Path) return false;
    std::string path = param.namesFile(value) ? value : "";
    ImGui::SetCursorPosX(left);
    ImGui::SetNextItemWidth(width);
    if (!textField("a file's path", path, true) || (path.empty() && !param.options.empty())) return false;
    value = path;
    return true;
  }

  bool operator()(Rows& rows) const {
    ImGui::TextDisabled("%zu rows", rows.size());
    bool changed = false;
    for (std::size_t i = 0; i < std::min<std::size_t>(rows.size(), 48) && param.columns <= 3; ++i) {
      ImGui::PushID(static_cast<int>(i));
      ImGui::SetNextItemWidth(-3 * resetWidth());
      changed = dragNumbers(rows[i], param.range) || changed;
      const auto row = rows.begin() + static_cast<std::ptrdiff_t>(i);
      ImGui::SameLine();
      const bool add = ImGui::SmallButton("+");
      ImGui::SameLine();
      const bool remove = ImGui::SmallButton("-") && rows.size() > 2;
      if (add) rows.insert(row, std::vector(*row));
      if (remove) rows.erase(row);
      changed = changed || add || remove;
      ImGui::PopID();
    }
    return changed;
  }
};

Value defaultValue(const PanelFrame& frame, const Node& node, const Param& param) {
  const Node* original = frame.defaults.find(node.name);
  Node fresh = original != nullptr && original->type == node.type ? *original
                                                                  : Node{node.name, node.type, {}, node.type->defaults};
  // A key that sets later ones also decides what they reset to.
  for (const Param& earlier : node.type->params) {
    if (&earlier == &param) break;
    if (earlier.afterWrite != nullptr && node.get(earlier) != fresh.get(earlier)) fresh.set(earlier, node.get(earlier));
  }
  return fresh.get(param);
}

}  // namespace

void paramRow(PanelFrame& frame, const Node& node, const Param& param) {
  std::string label(param.key);
  ImGui::PushID(node.name.c_str());
  ImGui::PushID(label.c_str());
  std::ranges::replace(label, '_', ' ');
  label[0] = static_cast<char>(std::toupper(label[0]));

  Value value = node.get(param);
  const Value initial = defaultValue(frame, node, param);
  const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
  ImGui::BeginGroup();
  rowLabel(label);
  bool changed = std::visit(Editor{param, frame.scene()}, value);
  ImGui::EndGroup();
  tooltip(fmt::format("{}\n{}.{}", param.help, node.name, param.key));

  if (value != initial) {
    ImGui::SameLine(right - resetWidth() + 2);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(0, ImGui::GetStyle().FramePadding.y));
    if (ImGui::Button("\u00d7", {resetWidth(), 0})) {
      value = initial;
      changed = true;
    }
    ImGui::PopStyleVar();
    tooltip(fmt::format("Reset to {:.80}", formatValue(initial)));
  }
  if (changed) frame.edit({{node.name, std::string(param.key), value}});
  ImGui::PopID();
  ImGui::PopID();
}

void mainParams(PanelFrame& frame, const Node& node) {
  for (const Param& param : node.type->params) {
    if (!param.section.empty()) break;
    paramRow(frame, node, param);
  }
}

void foldedParams(PanelFrame& frame, const Node& node, const std::function<void(std::string_view)>& extra) {
  bool open = false;
  for (const ParamTable table : {node.type->params, node.type->moreParams}) {
    for (const Param& param : table) {
      if (!param.section.empty()) {
        open = ImGui::CollapsingHeader(std::string(param.section).c_str());
        if (open && extra) extra(param.section);
      }
      if (open) paramRow(frame, node, param);
    }
  }
}

void rowLabel(std::string_view text) {
  ImGui::AlignTextToFramePadding();
  const float left = ImGui::GetCursorPosX();
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::SameLine();
  ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), left + kLabelEms * ImGui::GetFontSize()));
  ImGui::SetNextItemWidth(-resetWidth());
}

void tooltip(std::string_view text) {
  if (!ImGui::IsItemHovered() || ImGui::IsAnyItemActive()) return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(20 * ImGui::GetFontSize());
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

void note(std::string_view text) {
  ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled));
  ImGui::TextWrapped("%.*s", static_cast<int>(text.size()), text.data());
  ImGui::PopStyleColor();
}

bool rowButton(const char* label, int index, int across, std::string_view help, bool enabled) {
  if (index > 0) ImGui::SameLine();
  const auto left = static_cast<float>(across - index);
  ImGui::BeginDisabled(!enabled);
  const bool pressed = ImGui::Button(
      label, {(ImGui::GetContentRegionAvail().x - (left - 1) * ImGui::GetStyle().ItemSpacing.x) / left, 0});
  ImGui::EndDisabled();
  tooltip(help);
  return pressed;
}

bool choice(std::string& value, std::span<const std::string> options) {
  if (!ImGui::BeginCombo("##choice", value.c_str(), ImGuiComboFlags_HeightLarge)) return false;
  bool changed = false;
  for (const std::string& option : options) {
    if (!ImGui::Selectable(option.empty() ? "(none)" : option.c_str(), option == value)) continue;
    value = option;
    changed = true;
  }
  ImGui::EndCombo();
  return changed;
}

bool textField(const char* hint, std::string& text, bool onEnter) {
  ImGui::PushID(hint);
  const bool done = ImGui::InputTextWithHint("##text", hint, &text, onEnter ? ImGuiInputTextFlags_EnterReturnsTrue : 0);
  ImGui::PopID();
  return done;
}

std::optional<ImVec2> onScreen(const World& world, vec3 point) {
  const auto inView = world.lens().project(point);
  if (!inView) return std::nullopt;
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  return ImVec2(0.5F * size.x + inView->x * size.y, (0.5F - inView->y) * size.y);
}

}  // namespace glowroom
