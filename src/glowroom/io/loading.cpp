#include "glowroom/io/loading.hpp"

#include "glowroom/core/error.hpp"
#include "glowroom/core/interrupt.hpp"
#include "glowroom/core/paths.hpp"
#include "glowroom/core/text.hpp"
#include "glowroom/io/model.hpp"
#include "glowroom/io/user_presets.hpp"
#include "glowroom/world/layout.hpp"

namespace glowroom {
namespace {

/// Stands a model at the scene's `model_spot`, beside any that are there already, in place of what else is there.
Patch placeModel(const Scene& scene, const fs::path& path) {
  const std::string name = scene.freeName("model");
  Patch patch{{name, "type", std::string("model")}, {name, "file", path.string()}};
  const Node* spot = scene.find("model_spot");
  if (spot == nullptr) return patch;
  int others = 0;
  for (const Node& node : scene.nodes()) {
    if (node.placement.parent != spot->name) continue;
    if (node.type->name == "model") {
      ++others;
    } else {
      patch.push_back({node.name, "visible", false});
    }
  }
  patch.push_back({name, "parent", spot->name});
  patch.push_back({name, "position", vec3(ratio(others % 2, 3), 0, ratio(others / 2 % 2, 3))});
  return patch;
}

void applySettings(Setup& setup, const std::string& file, LoadReport& report) {
  SettingsFile settings = readSettings(file);
  for (auto* list : {&report.sources, &report.inputs})
    list->insert(list->end(), settings.sources.begin(), settings.sources.end());
  for (Patch& patch : settings.patches) {
    findMovedFiles(patch, report);
    applyPatch(setup, patch, report, IfUnreadable::GoOn);
  }
  for (Event& event : parseEvents(settings.events)) {
    findMovedFiles(event.patch, report);
    loadFilesNamedIn(event.patch, setup.resources, report, IfUnreadable::GoOn);
    setup.events.push_back(std::move(event));
  }
}

bool isSettingsFile(const std::string& file) {
  const std::string extension = lowercase(fs::path(file).extension().string());
  return isBuiltIn(file) || extension == ".toml" || extension == ".bak";
}

/// The settings that `file` names, as readSettings() takes them; nothing for a picture or a model.
std::optional<std::string> settingsNamedBy(const std::string& file) {
  if (isSettingsFile(file)) return file;
  const auto preset = userPresetNamedBy(file);
  return preset ? std::optional(userPresetPath(*preset).string()) : std::nullopt;
}

/// True for a change that cannot make the scene too large, or a name wrong: a number of anything but a shape.
bool needsOnlyItsRange(const Edit& edit, const Scene& scene) {
  const Node* node = scene.find(edit.node);
  const Param* param =
      node != nullptr && node->as<Shape>() == nullptr ? findParam(node->type->params, edit.key) : nullptr;
  if (param == nullptr || (!param->hasRange() && param->type != ParamType::Color)) return false;
  std::ignore = edit.checkedFor(*param);
  return true;
}

}  // namespace

const Scene& defaultScene() {
  static const Scene kScene = [] {
    Setup setup;
    LoadReport report;
    applySettings(setup, "room", report);
    return setup.scene;
  }();
  return kScene;
}

void applyPatch(Setup& setup, const Patch& patch, LoadReport& report, IfUnreadable ifUnreadable) {
  setup.scene.apply(patch);
  loadFilesNamedIn(patch, setup.resources, report, ifUnreadable);
}

std::optional<std::string> userPresetNamedBy(const std::string& file) {
  if (std::error_code absent; isSettingsFile(file) || fs::is_regular_file(resolvePath(file), absent))
    return std::nullopt;
  return findUserPreset(file);
}

bool isAssetFile(const std::string& file) { return !settingsNamedBy(file); }

void applyFile(Setup& setup, const std::string& file, LoadReport& report) {
  if (const auto settings = settingsNamedBy(file)) return applySettings(setup, *settings, report);
  const std::string path = resolvePath(file).string();
  if (!fs::path(file).has_extension() && !isPresent(path)) {
    std::vector<std::string> names = userPresets();
    for (const char* folder : {"presets", "scenes"}) std::ranges::copy(builtInNames(folder), std::back_inserter(names));
    throw InputError("{}: there is no such file, scene or preset; did you mean '{}'?", file, nearestName(file, names));
  }
  // The file may have changed since it was last given.
  const bool model = isModelFile(path);
  setup.resources.files.erase({model ? FileKind::Model : FileKind::Photo, path});
  applyPatch(setup, model ? placeModel(setup.scene, path) : Patch{{"outside", "image", path}}, report);
}

void checkEvents(const Setup& setup) {
  std::vector<const Event*> events;
  events.reserve(setup.events.size());
  for (const Event& event : setup.events) events.push_back(&event);
  std::ranges::stable_sort(events, {}, &Event::at);
  Scene scene = setup.scene;
  LayoutBuilder builder;
  for (auto event = events.begin(); event != events.end(); ++event) {
    const Patch& patch = (*event)->patch;
    at((*event)->origin, [&] { return (*event)->target(scene); });
    if (std::ranges::all_of(patch, [&](const Edit& edit) { return needsOnlyItsRange(edit, scene); })) continue;
    scene.apply(patch);
    // A recorded drag is thousands of steps that have all been drawn, so building the last will do.
    const bool dragGoesOn = event + 1 != events.end() && setSameKeys(patch, event[1]->patch);
    if (!dragGoesOn) at((*event)->origin, [&] { return builder.build(scene, setup.resources); });
    throwIfInterrupted();
  }
}

}  // namespace glowroom
