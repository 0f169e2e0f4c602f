#include "glowroom/nodes/lamp/lamp_panel.hpp"

#include "glowroom/nodes/lamp/lamp_node.hpp"
#include "glowroom/ui/widgets.hpp"

namespace glowroom {
namespace {

/// Past the two still spheres.
std::vector<vec3> sphereCentres(const World& world, const std::string& name) {
  const mat4 place = world.scene().worldFromNode(world.scene().named(name));
  std::vector<vec3> centres;
  for (const WaxShape& shape : lampIn(world.simulation(), name).pose().shapes)
    centres.push_back(transformPoint(place, shape.centre));
  return {centres.begin() + 2, centres.end()};
}

}  // namespace

void LampPanel::clicked(const World& world, const Node& lamp, vec2 point) {
  if (lamp.as<LampParams>()->motion != Motion::Keyframed) return;
  const std::vector<vec3> centres = sphereCentres(world, lamp.name);
  const auto apart = [&](vec3 centre) {
    return glm::distance(world.lens().project(centre).value_or(vec2(1e3F)), point);
  };
  sphere_ = static_cast<int>(std::ranges::min_element(centres, {}, apart) - centres.begin());
}

void LampPanel::drawParams(PanelFrame& frame, const Node& lamp) {
  mainParams(frame, lamp);
  if (ImGui::CollapsingHeader("Colours")) drawScheme(frame, lamp);
  foldedParams(frame, lamp, [&](std::string_view fold) {
    if (fold == "Keyframes") drawKeyframes(frame, lamp);
  });
}

void LampPanel::drawScheme(PanelFrame& frame, const Node& lamp) {
  const Node& scheme = frame.scene().named(lamp.as<LampParams>()->scheme);
  mainParams(frame, scheme);
  ImGui::SetNextItemWidth(0.6F * ImGui::GetContentRegionAvail().x);
  const bool entered = textField("name for a copy", schemeName_, true);
  if (!rowButton("Add scheme", 1, 2, "Copy these colours to a scheme of your own. Save a preset to keep it") &&
      !entered)
    return;
  Patch patch = frame.scene().duplicate(scheme, schemeName_.empty() ? scheme.name : schemeName_);
  patch.push_back({lamp.name, "scheme", patch.front().node});
  frame.edit(std::move(patch));
  schemeName_.clear();
}

void LampPanel::drawKeyframes(PanelFrame& frame, const Node& lamp) {
  constexpr float kSameKeySeconds = 0.1F;
  const Lamp& state = lampIn(frame.world.simulation(), lamp.name);
  const LampParams& params = state.params();
  if (params.motion != Motion::Keyframed || params.blobs == 0)
    return note("Set Motion to keyframed to animate spheres by hand.");

  rowLabel("Sphere");
  ImGui::SliderInt("##sphere", &sphere_, 0, params.blobs - 1);
  tooltip("Or click one in the bottle");
  sphere_ = std::clamp(sphere_, 0, params.blobs - 1);
  if (const auto centre = onScreen(frame.world, sphereCentres(frame.world, lamp.name).at(sphere_))) {
    ImGui::GetBackgroundDrawList()->AddCircle(*centre, 0.7F * ImGui::GetFontSize(), IM_COL32_WHITE, 0, 2);
  }

  std::vector<Keyframe> track = state.keyframes().track(sphere_);
  auto time = static_cast<float>(std::fmod(state.keyframeSeconds(), params.loopSeconds));
  vec4 place = state.keyframes().placeAt(sphere_, time);
  rowLabel("Time");
  bool scrubbed =
      ImGui::SliderFloat("##time", &time, 0, params.loopSeconds - 0.01F, "%.2f s", ImGuiSliderFlags_AlwaysClamp);
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  for (const Keyframe& key : track) {
    ImGui::GetWindowDrawList()->AddCircleFilled(
        {glm::mix(min.x + 5, max.x - 5, key.time / params.loopSeconds), max.y - 2}, 2, IM_COL32_WHITE);
  }

  bool moved = false;
  constexpr std::array kLabels{"Across", "Up", "Forward", "Size"};
  for (int i = 0; i < 4; ++i) {
    ImGui::PushID(i);
    rowLabel(kLabels.at(i));
    moved = ImGui::SliderFloat("##place", &place[i], i % 2 == 0 ? -1 : 0, i == 3 ? 3 : 1, "%.2f",
                               ImGuiSliderFlags_AlwaysClamp) ||
            moved;
    tooltip("Moving the sphere sets a key at this time");
    ImGui::PopID();
  }

  const auto here = [&](const Keyframe& key) { return std::abs(key.time - time) < kSameKeySeconds; };
  const bool set = rowButton("Set key", 0, 3, "Hold the sphere to this place at this time") || moved;
  const bool remove = rowButton("Delete key", 1, 3, "Remove the key at this time",
                                track.size() > 1 && std::ranges::any_of(track, here));
  if (rowButton("Next key", 2, 3, "Go to this sphere's next key")) {
    const auto next = std::ranges::upper_bound(track, time + kSameKeySeconds, {}, &Keyframe::time);
    time = (next == track.end() ? track.front() : *next).time;
    scrubbed = true;
  }
  if ((scrubbed || set) && !frame.world.paused()) frame.events.push_back({.kind = Event::Kind::Pause, .on = true});
  if (scrubbed && std::isfinite(time)) frame.events.push_back(Event::act(kKeyframeTimeAction, lamp.name, time));
  if (!set && !remove) return;
  std::erase_if(track, here);
  if (set) track.insert(std::ranges::upper_bound(track, time, {}, &Keyframe::time), {time, place});
  frame.edit({{lamp.name, "keyframes", Keyframes::withTrack(params.keyframes, sphere_, track)}});
}

}  // namespace glowroom
