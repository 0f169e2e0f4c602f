#include "glowroom/io/loading.hpp"

#include "glowroom/core/error.hpp"
#include "glowroom/core/text.hpp"
#include "glowroom/io/model.hpp"
#include "glowroom/io/picture.hpp"

namespace glowroom {
namespace {

struct FileUse {
  std::string path;
  bool model;
  std::string origin;

  [[nodiscard]] bool among(const Resources& resources) const {
    return model ? resources.models.contains(path) : resources.pictures.contains(path);
  }
};

std::vector<FileUse> filesNamedIn(const Patch& patch) {
  std::vector<FileUse> uses;
  for (const Edit& edit : patch) {
    const Param* param = findPathParam(edit.key);
    if (param == nullptr) continue;
    const Value value = edit.checkedFor(*param);
    if (param->namesFile(value))
      uses.push_back({std::get<std::string>(value), param == findParam(kModelParams, edit.key), edit.origin});
  }
  return uses;
}

void loadFilesNamedIn(const Patch& patch, Resources& resources, LoadReport& report) {
  for (const FileUse& use : filesNamedIn(patch)) {
    if (use.among(resources)) continue;
    at(use.origin, [&] {
      if (use.model) {
        resources.models[use.path] = std::make_shared<const Model>(loadModel(use.path, report.notices));
      } else {
        resources.pictures[use.path] = std::make_shared<const Image>(loadPicture(use.path));
      }
    });
  }
}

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
  const SettingsFile settings = readSettings(file);
  report.sources.insert(report.sources.end(), settings.sources.begin(), settings.sources.end());
  for (const Patch& patch : settings.patches) applyPatch(setup, patch, report);
  for (const EventEntry& entry : settings.events) {
    setup.events.push_back(Event::parse(entry));
    loadFilesNamedIn(entry.set, setup.resources, report);
  }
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

void applyPatch(Setup& setup, const Patch& patch, LoadReport& report) {
  setup.scene.apply(patch);
  loadFilesNamedIn(patch, setup.resources, report);
}

void applyFile(Setup& setup, const std::string& file, LoadReport& report) {
  const fs::path path(file);
  if (isBuiltIn(file) || sameName(path.extension().string(), ".toml")) return applySettings(setup, file, report);
  if (std::error_code error; !path.has_extension() && !fs::exists(path, error)) {
    std::vector<std::string> names = builtInNames("presets");
    std::ranges::copy(builtInNames("scenes"), std::back_inserter(names));
    throw InputError("{}: there is no such file or built-in scene; did you mean '{}'?", file, nearestName(file, names));
  }
  // The file may have changed since it was last given.
  const std::string key = fs::absolute(path).lexically_normal().string();
  setup.resources.pictures.erase(key);
  setup.resources.models.erase(key);
  applyPatch(setup, isModelFile(path) ? placeModel(setup.scene, key) : Patch{{"outside", "image", key}}, report);
}

bool needsLoading(const Patch& patch, const Resources& resources) {
  return std::ranges::any_of(filesNamedIn(patch), [&](const FileUse& use) { return !use.among(resources); });
}

void checkEvents(const Setup& setup) {
  std::vector<Event> events = setup.events;
  std::ranges::stable_sort(events, {}, &Event::at);
  Scene scene = setup.scene;
  for (const Event& event : events) {
    if (!event.node.empty()) at(event.origin, [&] { return scene.named(event.node).type; });
    // A recorded drag is thousands of numbers, each of which needs only its range checked.
    const Edit* only = event.patch.size() == 1 ? event.patch.data() : nullptr;
    const Node* node = only != nullptr ? scene.find(only->node) : nullptr;
    const Param* param = node != nullptr ? findParam(node->type->params, only->key) : nullptr;
    if (param != nullptr && param->hasRange()) {
      std::ignore = only->checkedFor(*param);
    } else {
      scene.apply(event.patch);
    }
  }
}

Resources resourcesInUse(const Setup& setup) {
  Patch all = setup.scene.changesFrom({});
  for (const Event& event : setup.events) all.insert(all.end(), event.patch.begin(), event.patch.end());
  Resources used;
  for (const FileUse& use : filesNamedIn(all)) {
    if (!use.among(setup.resources)) continue;
    if (use.model) {
      used.models[use.path] = setup.resources.models.at(use.path);
    } else {
      used.pictures[use.path] = setup.resources.pictures.at(use.path);
    }
  }
  return used;
}

}  // namespace glowroom
