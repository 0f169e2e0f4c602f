#include "glowroom/ui/scene_panel.hpp"

#include "glowroom/ui/widgets.hpp"

namespace glowroom {
namespace {

void drawBrackets(const World& world, const Node& node) {
  const Bounds bounds = world.layout().boundsOf(world.scene(), node);
  for (int edge = 0; edge < 24 && !bounds.empty(); ++edge) {
    // A short bracket from each corner along each axis.
    const vec3 corner = bounds.corner(edge / 3);
    const auto from = onScreen(world, corner);
    const auto to = onScreen(world, glm::mix(corner, bounds.corner(edge / 3 ^ 1 << edge % 3), 0.18F));
    if (from && to) ImGui::GetBackgroundDrawList()->AddLine(*from, *to, IM_COL32(255, 190, 110, 200), 1.5F);
  }
}

/// On the surface below a point near what the camera looks at, so that a new thing is in view.
vec3 freeSpot(const World& world) {
  const vec3 target = world.camera().viewpoint().target;
  const Ray down{glm::mix(target, world.lens().eye(), 0.05F) + vec3(0.15F, 0, 0), {0, -1, 0}};
  const auto hit = world.renderScene()->solids.nearest(down);
  return glm::clamp(glm::round(1000.0F * down.at(hit ? hit->distance : 0)) / 1000.0F, -100.0F, 100.0F);
}

Patch addEffect(const World& world, const NodeType& type) {
  const std::string name = world.scene().freeName(type.noun);
  Patch patch = type.effect->standAt(name, freeSpot(world), world.scene());
  patch.insert(patch.begin(), {name, "type", std::string(type.name)});
  return patch;
}

Patch addOther(const World& world, const std::string& type) {
  const std::string name = world.scene().freeName(type);
  Patch patch{{name, "type", type}};
  if (type == "camera") {
    const Viewpoint view = world.camera().viewpoint();
    for (const Param& param : kViewpointParams) patch.push_back({name, std::string(param.key), param.get(&view)});
  } else if (type != "material") {
    const float lift = type == "light" ? 0.2F : type == "box" || type == "sphere" ? 0.05F : type == "cloth" ? 1 : 0;
    patch.push_back({name, "position", freeSpot(world) + vec3(0, lift, 0)});
  }
  return patch;
}

}  // namespace

void ScenePanel::select(const std::string& node) {
  selected_ = node;
  reveal_ = true;
}

void ScenePanel::editAndSelect(PanelFrame& frame, Patch patch) {
  select(patch.front().node);
  frame.edit(std::move(patch));
}

void ScenePanel::draw(PanelFrame& frame) {
  const Scene& scene = frame.scene();
  for (int i = 0; i < 4; ++i) {
    if (rowButton(kSavedViews.at(i), i, 4, "Go to this view (keys 1 to 4)", scene.find(kSavedViews.at(i)) != nullptr)) {
      frame.events.push_back({.kind = Event::Kind::Look, .node = kSavedViews.at(i)});
    }
  }
  for (const auto& part : {mainParams, +[](PanelFrame&into, const Node&node) { foldedParams(into, node); }}) {
    for (const char* name : {"outside", "display"}) {
      if (const Node* node = scene.find(name)) part(frame, *node);
    }
  }

  ImGui::BeginChild("graph", {0, 9 * ImGui::GetTextLineHeightWithSpacing()}, 1);
  for (const Node& node : scene.nodes()) {
    if (node.type->placed && node.placement.parent.empty()) drawBranch(frame, node);
  }
  if (ImGui::TreeNodeEx("materials", ImGuiTreeNodeFlags_SpanAvailWidth)) {
    for (const std::string& name : scene.namesOfType("material")) drawBranch(frame, scene.named(name));
    ImGui::TreePop();
  }
  ImGui::EndChild();
  reveal_ = false;

  drawAddMenu(frame);
  if (const Node* node = scene.find(selected_)) drawSelected(frame, *node);
}

void ScenePanel::drawBranch(PanelFrame& frame, const Node& node) {
  const Scene& scene = frame.scene();
  const auto isChild = [&](const Node& other) { return other.placement.parent == node.name; };
  const Node* selected = scene.find(selected_);
  int flags = ImGuiTreeNodeFlags_OpenOnArrow | ImGuiTreeNodeFlags_SpanAvailWidth;
  if (&node == selected) flags |= ImGuiTreeNodeFlags_Selected;
  if (std::ranges::none_of(scene.nodes(), isChild)) flags |= ImGuiTreeNodeFlags_Leaf;
  if (reveal_ && selected != nullptr && selected != &node && scene.within(*selected, node))
    ImGui::SetNextItemOpen(true);

  ImGui::PushStyleColor(ImGuiCol_Text,
                        ImGui::GetStyleColorVec4(scene.shown(node) ? ImGuiCol_Text : ImGuiCol_TextDisabled));
  ImGui::PushStyleColor(ImGuiCol_Header, ImGui::GetStyleColorVec4(ImGuiCol_HeaderActive));
  const bool open = ImGui::TreeNodeEx(node.name.c_str(), flags, "%s", node.name.c_str());
  ImGui::PopStyleColor(2);
  if (reveal_ && &node == selected) ImGui::SetScrollHereY();
  if (ImGui::IsItemClicked() && !ImGui::IsItemToggledOpen()) selected_ = node.name;
  if (!open) return;
  for (const Node& other : scene.nodes()) {
    if (isChild(other)) drawBranch(frame, other);
  }
  ImGui::TreePop();
}

void ScenePanel::drawAddMenu(PanelFrame& frame) {
  constexpr int kMaxAcross = 3;
  const std::vector<const NodeType*> effects = effectTypes();
  const int buttons = static_cast<int>(effects.size()) + 1;
  const int across = buttons <= kMaxAcross ? buttons : 2;
  int index = 0;
  for (const NodeType* type : effects) {
    if (rowButton(("Add " + std::string(type->noun)).c_str(), index++ % across, across, type->help)) {
      editAndSelect(frame, addEffect(frame.world, *type));
    }
  }
  if (rowButton("Add other", index % across, across, "A shape, a light, a material or a camera"))
    ImGui::OpenPopup("add");
  if (!ImGui::BeginPopup("add")) return;
  for (const char* type :
       {"box", "sphere", "lathe", "tube", "cloth", "books", "plant", "model", "light", "group", "camera", "material"}) {
    if (ImGui::Selectable(type)) editAndSelect(frame, addOther(frame.world, type));
  }
  ImGui::EndPopup();
}

void ScenePanel::drawSelected(PanelFrame& frame, const Node& node) {
  ImGui::Separator();
  note(node.name + " (" + std::string(node.type->name) + ")");
  const bool placed = node.type->placed;
  if (placed) drawBrackets(frame.world, node);
  if (rowButton("Frame", 0, 4, "Look at it; a second double click on it does the same", placed)) {
    frame.events.push_back({.kind = Event::Kind::Look, .node = node.name});
  }
  if (rowButton(node.placement.visible ? "Hide" : "Show", 1, 4, "With all its children", placed)) {
    frame.edit({{node.name, "visible", !node.placement.visible}});
  }
  if (rowButton("Duplicate", 2, 4, "Make a copy beside it")) {
    Patch patch = frame.scene().duplicate(node, node.name);
    if (placed)
      patch.push_back({patch.front().node, "position", glm::min(node.placement.position + vec3(0.16F, 0, 0), 100.0F)});
    editAndSelect(frame, std::move(patch));
  }
  if (rowButton("Delete", 3, 4, "With all its children")) frame.edit({{node.name, "remove", true}});

  for (const Param& param : placed ? kPlacementParams : ParamTable{}) paramRow(frame, node, param);
  if (node.type->effect != nullptr) return;  // it has a tab of its own
  mainParams(frame, node);
  foldedParams(frame, node);
  const Node* material = node.as<Shape>() != nullptr ? frame.scene().find(node.as<Shape>()->material) : nullptr;
  if (material != nullptr && ImGui::CollapsingHeader("Its material")) mainParams(frame, *material);
}

}  // namespace glowroom
