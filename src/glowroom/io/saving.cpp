#include "glowroom/io/saving.hpp"

#include <fmt/format.h>

#include "glowroom/core/text.hpp"
#include "glowroom/io/loading.hpp"
#include "glowroom/platform/system.hpp"

namespace glowroom {
namespace {

const std::map<std::string, Scene>& builtInScenes() {
  static const auto kScenes = [] {
    std::map<std::string, Scene> scenes{{"", defaultScene()}};
    for (const std::string& name : builtInNames("scenes")) {
      Setup setup{defaultScene(), {}, {}};
      LoadReport report;
      applyFile(setup, name, report);
      scenes[name] = setup.scene;
    }
    return scenes;
  }();
  return kScenes;
}

std::string formatKey(const std::string& key) {
  const bool bare = lowercase(key).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
  return bare ? key : formatValue(key);
}

/// A file in or beside the folder moves with it, so it gets a relative path.
std::string formatEdit(const Edit& edit, const fs::path& folder) {
  const auto* text = std::get_if<std::string>(&edit.value);
  const Param* param = findPathParam(edit.key);
  if (text == nullptr || param == nullptr || !param->namesFile(edit.value)) return formatValue(edit.value);
  const auto path = std::get<std::string>(edit.checkedFor(*param));
  const std::string relative = fs::path(path).lexically_relative(folder).string();
  if (relative.empty() || relative.starts_with("../../")) return formatValue(path);
  return formatValue(param->namesFile(relative) ? relative : "./" + relative);
}

std::string formatEvent(const Event& event, const fs::path& folder) {
  std::vector<std::string> fields{fmt::format("at = {:.3f}", toSeconds(event.at))};
  for (const auto& [key, value] : event.fields()) fields.push_back(fmt::format("{} = {}", key, formatValue(value)));
  std::vector<std::string> edits;
  for (const Edit& edit : event.patch)
    edits.push_back(fmt::format("{} = {}", formatValue(edit.node + "." + edit.key), formatEdit(edit, folder)));
  if (!edits.empty()) fields.push_back(fmt::format("set = {{ {} }}", fmt::join(edits, ", ")));
  return fmt::format("  {{ {} }},\n", fmt::join(fields, ", "));
}

std::string formatRows(const Rows& rows) {
  std::string text = "[\n";
  for (const auto& row : rows) text += fmt::format("  [{}],\n", fmt::join(row, ", "));
  return text + "]";
}

}  // namespace

std::string nearestBuiltInScene(const Scene& scene) {
  std::map<std::size_t, std::string> byDistance;
  for (const auto& [name, builtIn] : builtInScenes()) byDistance.emplace(scene.changesFrom(builtIn).size(), name);
  return byDistance.begin()->second;
}

const Scene& builtInScene(const std::string& name) { return builtInScenes().at(name); }

std::string formatSettings(const Scene& scene, std::span<const Event> events, const fs::path& folder) {
  const std::string base = nearestBuiltInScene(scene);
  std::string text = fmt::format("version = {}\n", kFormatVersion);
  if (!base.empty()) text += fmt::format("include = {}\n", formatValue(base));
  if (!events.empty()) {
    text += "\nevents = [\n";
    for (const Event& event : events) text += formatEvent(event, folder);
    text += "]\n";
  }
  std::string node;
  for (const Edit& edit : scene.changesFrom(builtInScene(base))) {
    if (edit.node != node) text += fmt::format("\n[{}]\n", formatKey(edit.node));
    node = edit.node;
    const auto* rows = std::get_if<Rows>(&edit.value);
    text += fmt::format("{} = {}\n", edit.key, rows != nullptr ? formatRows(*rows) : formatEdit(edit, folder));
  }
  return text;
}

void saveSettings(const fs::path& path, const Scene& scene, std::span<const Event> events) {
  const std::string text = formatSettings(scene, events, fs::absolute(path).lexically_normal().parent_path());
  // A name that is not UTF-8, say, would make a file that cannot be opened again.
  checkSyntax(text, path.string() + " (not saved, since it could not be read back)");
  PendingFile(path).writeAndCommit(text);
}

}  // namespace glowroom
