#include "glowroom/ui/panels.hpp"

#include <fmt/format.h>

#include <utility>

#include "glowroom/core/text.hpp"
#include "glowroom/ui/widgets.hpp"

namespace glowroom {
namespace {

constexpr float kPanelEms = 19.5F;
constexpr ImGuiWindowFlags kFixed = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                                    ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing;

void menu(PanelFrame& frame, const char* label, std::string current, std::span<const std::string> names,
          Command::Kind kind, std::string_view help) {
  ImGui::PushID(label);
  rowLabel(label);
  if (choice(current, names))
    frame.commands.push_back({kind, current, static_cast<int>(std::ranges::find(names, current) - names.begin())});
  tooltip(help);
  ImGui::PopID();
}

}  // namespace

Panels::Panels() {
  for (const NodeType* type : effectTypes()) effects_.push_back(type->effect->makePanel(*type));
}

void Panels::select(const World& world, vec2 point) {
  const Pick pick = world.pick(point);
  // The whole thing first, and its part at a second click.
  const std::string whole = wholeThing(pick.node, world.scene(), world.layout());
  scene_.select(scene_.selected() == whole ? pick.node : whole);
  if (pick.kind != Pick::Kind::Effect) return;
  const Node& node = world.scene().named(pick.node);
  for (const auto& panel : effects_) {
    if (&panel->type() != node.type) continue;
    panel->select(node.name);
    panel->clicked(world, node, point);
  }
}

void Panels::draw(PanelFrame& frame) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float em = ImGui::GetFontSize();
  ImGui::SetNextWindowPos({screen.x - 0.8F * em, 0.8F * em}, ImGuiCond_Always, {1, 0});
  ImGui::SetNextWindowSizeConstraints({kPanelEms * em, 0}, {kPanelEms * em, std::max(screen.y - 1.6F * em, em)});
  ImGui::Begin("panel", nullptr, kFixed);
  ImGui::SetNextItemWidth(0.55F * ImGui::GetContentRegionAvail().x);
  textField("Search", search_, false);
  if (rowButton("Undo", 1, 3, "Ctrl+Z", frame.status.canUndo)) frame.commands.push_back({Command::Kind::Undo});
  if (rowButton("Redo", 2, 3, "Ctrl+Shift+Z", frame.status.canRedo)) frame.commands.push_back({Command::Kind::Redo});
  search_.empty() ? drawTabs(frame) : drawSearchResults(frame);
  ImGui::Separator();
  drawTime(frame);
  drawFrameTimes(frame);
  ImGui::End();
}

void Panels::drawTabs(PanelFrame& frame) {
  if (!ImGui::BeginTabBar("tabs")) return;
  const auto tab = [](const std::string& label, const auto& contents) {
    if (!ImGui::BeginTabItem(label.c_str())) return;
    contents();
    ImGui::EndTabItem();
  };
  for (const auto& panel : effects_) tab(std::string(panel->type().effect->traits.title), [&] { panel->draw(frame); });
  tab("Scene", [&] { scene_.draw(frame); });
  tab("Files", [&] { drawFiles(frame); });
  ImGui::EndTabBar();
}

void Panels::drawSearchResults(PanelFrame& frame) const {
  constexpr int kMaxResults = 40;
  std::string wanted = lowercase(search_);
  std::ranges::replace(wanted, '_', ' ');
  int found = 0;
  // The effects first: theirs are what most searches are for.
  for (const NodeType& type : nodeTypes()) {
    for (const std::string& name : frame.scene().namesOfType(type.name)) {
      const Node& node = frame.scene().named(name);
      bool titled = false;
      for (const Param* param : node.params()) {
        std::string text = lowercase(fmt::format("{}.{} {}", name, param->key, param->help));
        std::ranges::replace(text, '_', ' ');
        if (text.find(wanted) == std::string::npos) continue;
        if (++found > kMaxResults) return note("There are more. Add a node's name, as in outside.hour.");
        if (!std::exchange(titled, true)) note(name);
        paramRow(frame, node, *param);
      }
    }
  }
  if (found == 0) note("No parameter matches.");
}

void Panels::drawFiles(PanelFrame& frame) {
  if (std::exchange(presetBeingTuned_, frame.status.preset) != frame.status.preset) presetName_ = frame.status.preset;
  const auto list = [&](const char* title, const std::vector<std::string>& names, int isUsers) {
    note(title);
    ImGui::PushID(title);
    for (const std::string& name : names) {
      if (ImGui::Selectable(name.c_str())) frame.commands.push_back({Command::Kind::LoadPreset, name, isUsers});
    }
    ImGui::PopID();
  };
  list("Built in", frame.status.builtInPresets, 0);
  list("Yours", frame.status.userPresets, 1);

  const auto fieldAndButton = [](const char* hint, std::string& text, const char* label, std::string_view help) {
    ImGui::SetNextItemWidth(0.7F * ImGui::GetContentRegionAvail().x);
    const bool entered = textField(hint, text, true);
    return rowButton(label, 1, 2, help) || entered;
  };
  const bool taken = std::ranges::count(frame.status.userPresets, presetName_) > 0;
  if (fieldAndButton("name for a preset", presetName_, taken ? "Replace" : "Save",
                     "Keep these settings as a preset (Ctrl+S)")) {
    frame.commands.push_back({Command::Kind::Save, presetName_});
  }
  ImGui::Separator();
  if (fieldAndButton("picture, model or scene", openPath_, "Open",
                     "Give a file's path, or drop the file on the window") &&
      !openPath_.empty()) {
    frame.commands.push_back({Command::Kind::Open, openPath_});
  }
  ImGui::SetNextItemWidth(0.45F * ImGui::GetContentRegionAvail().x);
  choice(stillSize_, std::array<std::string, 5>{"window", "1920x1080", "2560x1440", "3840x2160", "7680x4320"});
  if (rowButton("Save a picture", 1, 2, "Into your Pictures folder (F12 saves at the window's size)")) {
    frame.commands.push_back({Command::Kind::Still, stillSize_ == "window" ? "" : stillSize_});
  }
}

void Panels::drawTime(PanelFrame& frame) {
  const World& world = frame.world;
  const float em = ImGui::GetFontSize();
  if (ImGui::Button(world.paused() ? "Play###pause" : "Pause###pause", {3.3F * em, 0}))
    frame.events.push_back({.kind = Event::Kind::Pause, .on = !world.paused()});
  tooltip("Space");
  ImGui::SameLine();
  if (ImGui::Button("Step"))
    frame.events.insert(frame.events.end(),
                        {{.kind = Event::Kind::Pause, .on = true}, {.kind = Event::Kind::Skip, .amount = 1.0F / 60}});
  tooltip("One frame on; the arrow keys step both ways");
  ImGui::SameLine();

  // The span holds still during a drag, and counts from its start so that floats stay fine after days.
  const double now = toSeconds(world.simulation().time());
  if (!scrubbing_) {
    scrubStart_ = toSeconds(world.earliest());
    scrubSpan_ = {0, std::min(now - scrubStart_, 120.0) + 20};
  }
  auto time = static_cast<float>(now - scrubStart_);
  const float before = time;
  ImGui::SetNextItemWidth(-5 * em);
  const std::string label = fmt::format("{}:{:04.1f}", static_cast<int>(now / 60), std::fmod(now, 60));
  if (ImGui::SliderFloat("##scrub", &time, scrubSpan_.x, scrubSpan_.y, label.c_str(),
                         ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
    if (!world.paused()) frame.events.push_back({.kind = Event::Kind::Pause, .on = true});
    if (toTicks(time - before) != 0)
      frame.events.push_back({.kind = Event::Kind::Skip, .amount = std::clamp(time - before, -120.0F, 120.0F)});
  }
  scrubbing_ = ImGui::IsItemActive();
  tooltip("Scrub through the last two minutes, or ahead");
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-1);
  std::string speed = fmt::format("{:.2g}x", frame.scene().display().speed);
  if (choice(speed, std::array<std::string, 6>{"0.25x", "0.5x", "1x", "2x", "4x", "8x"}))
    frame.edit({{"display", "speed", std::stof(speed)}});
  tooltip("How fast time runs");
}

void Panels::drawFrameTimes(PanelFrame& frame) {
  const ViewerStatus& status = frame.status;
  const std::string title =
      fmt::format("View and timing   {:.0f} fps, {}###timing", 1000 / std::max(status.frameMilliseconds, 0.1),
                  kQualityNames.at(static_cast<std::size_t>(status.qualityInUse)));
  if (!ImGui::CollapsingHeader(title.c_str())) return;
  menu(frame, "Show", status.show, showNames(), Command::Kind::SetShow,
       "One step of an effect, in place of the picture");
  menu(frame, "Quality", kQualityNames.at(static_cast<std::size_t>(status.quality)), kQualityNames,
       Command::Kind::SetQuality, "Auto picks the best that holds the display's rate");
  double total = 0;
  for (const auto& [name, milliseconds] : status.passMilliseconds) total += milliseconds;
  for (const auto& [name, milliseconds] : status.passMilliseconds) {
    rowLabel(name);
    ImGui::ProgressBar(ratio(milliseconds, total + 1e-9), {-ImGui::GetFontSize(), 0},
                       fmt::format("{:.2f} ms", milliseconds).c_str());
  }
}

void Panels::drawNotices(PanelFrame& frame) {
  const ViewerStatus& status = frame.status;
  if (status.notices.empty() && !status.offer) return;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float em = ImGui::GetFontSize();
  ImGui::SetNextWindowPos({0.8F * em, screen.y - 0.8F * em}, ImGuiCond_Always, {0, 1});
  ImGui::Begin("notices", nullptr, kFixed | (status.offer ? 0 : ImGuiWindowFlags_NoInputs));
  ImGui::PushTextWrapPos(std::clamp(screen.x - (kPanelEms + 4) * em, 12 * em, 50 * em));
  for (const Notice& notice : status.notices) {
    ImGui::TextColored(notice.error ? ImVec4(1, 0.55F, 0.45F, 1) : ImGui::GetStyleColorVec4(ImGuiCol_Text), "%s",
                       notice.text.c_str());
  }
  if (status.offer) drawOffer(frame, *status.offer);
  ImGui::PopTextWrapPos();
  ImGui::End();
}

void Panels::drawOffer(PanelFrame& frame, const DraftOffer& offer) {
  // The next offer takes this one's place, and the second half of a double click must not answer it.
  constexpr double kDoubleClickSeconds = 0.6;
  const std::string others = offer.others > 0 ? fmt::format(" (1 of {})", offer.others + 1) : "";
  ImGui::Text("Unsaved changes%s from %s", others.c_str(), offer.description.c_str());
  using Kind = Command::Kind;
  for (const auto& [label, kind, help] : {std::tuple("Restore", Kind::Restore, "Go on with these changes"),
                                          {"Discard", Kind::Discard, "Delete these changes, and no others"},
                                          {"Later", Kind::Postpone, "Keep them until the next start"}}) {
    if (ImGui::Button(label) && ImGui::GetTime() - std::exchange(answeredAt_, ImGui::GetTime()) > kDoubleClickSeconds) {
      frame.commands.push_back({kind, offer.file});
    }
    tooltip(help);
    ImGui::SameLine();
  }
}

void Panels::drawBrush(const World& world, const Pick& under, bool palm) {
  constexpr int kSides = 40;
  const Node& node = world.scene().named(under.node);
  const mat4 place = world.scene().worldFromNode(node);
  const float radius = node.type->effect->strokeRadius(node, palm);
  std::vector<ImVec2> ring;
  for (int i = 0; i < kSides; ++i) {
    const vec3 offset(std::cos(kTau * ratio(i, kSides)), std::sin(kTau * ratio(i, kSides)), 0);
    if (const auto point = onScreen(world, transformPoint(place, under.local + radius * offset)))
      ring.push_back(*point);
  }
  ImGui::GetBackgroundDrawList()->AddPolyline(ring.data(), static_cast<int>(ring.size()), IM_COL32(255, 255, 255, 130),
                                              ImDrawFlags_Closed, 1.2F);
}

}  // namespace glowroom
