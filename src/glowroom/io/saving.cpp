#include "glowroom/io/saving.hpp"

#include <fmt/ranges.h>

#include <utility>

#include "glowroom/core/error.hpp"
#include "glowroom/core/limits.hpp"
#include "glowroom/core/paths.hpp"
#include "glowroom/core/text.hpp"
#include "glowroom/io/loading.hpp"
#include "glowroom/platform/safe_file.hpp"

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
  if (!isUtf8(key)) throw InputError("the name '{}' is not UTF-8 text, so it cannot be saved; rename that node", key);
  const bool bare = lowercase(key).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
  return bare ? key : formatValue(key);
}

/// A file in or beside the folder moves with it, so it gets a relative path.
std::string formatEdit(const Edit& edit, const fs::path& folder) {
  const Param* param = findPathParam(edit.key);
  if (param == nullptr) return formatValue(edit.value);
  const Value value = edit.checkedFor(*param);
  if (!param->namesFile(value)) return formatValue(value);
  const fs::path path = std::get<std::string>(value);
  std::error_code error;
  std::string text = (fs::relative(path.parent_path(), folder, error) / path.filename()).lexically_normal().string();
  if (error || text.starts_with("../../")) text = path.string();
  if (!isUtf8(text)) return formatValue(fileAddress(path));
  return formatValue(param->namesFile(text) && !text.starts_with('~') ? text : "./" + text);
}

std::optional<std::size_t> hashOfFile(const fs::path& path) {
  try {
    return std::hash<std::string>()(readFile(path, limits::kSettingsBytes));
  } catch (const InputError&) {
    return std::nullopt;
  }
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

EventFormatter::EventFormatter(const fs::path& file) : folder_(realFolderOf(file)) {}

std::string EventFormatter::lineFor(const Event& event) {
  std::vector<std::string> fields{fmt::format("at = {:.3f}", toSeconds(event.at))};
  for (const auto& [key, value] : event.fields()) fields.push_back(fmt::format("{} = {}", key, formatValue(value)));
  if (event.camera && std::exchange(camera_, event.camera) != event.camera) {
    fields.push_back(fmt::format("camera = [{}]", fmt::join(event.camera->numbers(), ", ")));
  }
  std::vector<std::string> edits;
  for (const Edit& edit : event.patch)
    edits.push_back(fmt::format("{} = {}", formatValue(edit.node + "." + edit.key), formatEdit(edit, folder_)));
  if (!edits.empty()) fields.push_back(fmt::format("set = {{ {} }}", fmt::join(edits, ", ")));
  return fmt::format("  {{ {} }},\n", fmt::join(fields, ", "));
}

std::string formatSettings(const Scene& scene, const fs::path& file, std::string_view eventLines) {
  const fs::path folder = realFolderOf(file);
  const std::string base = nearestBuiltInScene(scene);
  std::string text = fmt::format("version = {}\n", kFormatVersion);
  if (!base.empty()) text += fmt::format("include = {}\n", formatValue(base));
  if (!eventLines.empty()) text += fmt::format("\nevents = [\n{}]\n", eventLines);
  std::string node;
  for (const Edit& edit : scene.changesFrom(builtInScene(base))) {
    if (edit.node != node) text += fmt::format("\n[{}]\n", formatKey(edit.node));
    node = edit.node;
    const auto* rows = std::get_if<Rows>(&edit.value);
    text += fmt::format("{} = {}\n", edit.key, rows != nullptr ? formatRows(*rows) : formatEdit(edit, folder));
  }
  return text;
}

std::optional<std::string> SettingsWriter::write(const fs::path& path, const Scene& scene,
                                                 std::string_view eventLines) {
  const std::string text = formatSettings(scene, path, eventLines);
  // Too much text, say, would make a file that cannot be opened again.
  checkSyntax(text, path.string() + " (not saved, since it could not be read back)");
  const auto known = hashOfWritten_.find(path);
  const auto there = hashOfFile(path);
  const bool own = known != hashOfWritten_.end() && there == known->second;
  const fs::path backup = PendingFile(path, own ? IfExists::Replace : IfExists::BackUp).writeAndCommit(text).backup;
  // Writing the same text again makes no backup, so it does not make the file ours.
  if (const std::size_t hash = std::hash<std::string>()(text); hash != there) hashOfWritten_[path] = hash;
  if (backup.empty()) return std::nullopt;
  return fmt::format("What was in {} is kept as {}", path.filename().string(), backup.string());
}

}  // namespace glowroom
