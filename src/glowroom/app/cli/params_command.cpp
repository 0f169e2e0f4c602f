#include <fmt/ranges.h>

#include "glowroom/app/cli/commands.hpp"

namespace glowroom {
namespace {

std::string helpOf(const Param& param) {
  const bool listed = !param.options.empty() && param.type != ParamType::Name;
  return listed ? fmt::format("{} ({})", param.help, fmt::join(param.optionList(), ", ")) : std::string(param.help);
}

std::string rangeOf(const Param& param) {
  if (!param.hasRange()) return "";
  return fmt::format("{} to {}{}{}", param.range.min, param.range.max, param.range.unit.empty() ? "" : " ",
                     param.range.unit);
}

/// Values as formatValue() writes them are JSON too.
std::string jsonRow(const std::string& key, const Param& param, const Value& value) {
  const auto bound = [&](float number) { return param.hasRange() ? fmt::to_string(number) : "null"; };
  return fmt::format(R"(  {{"key": {}, "type": "{}", "value": {}, "min": {}, "max": {}, "unit": "{}", "help": {}}})",
                     formatValue(key), typeName(param.type), formatValue(value), bound(param.range.min),
                     bound(param.range.max), param.range.unit, formatValue(helpOf(param)));
}

void printTable(std::string_view title, std::string_view help, const Node& example, ParamTable params) {
  fmt::print("\n## {}\n\n{}.\n", title, help);
  if (!params.empty()) fmt::print("\n| Key | Type | Default | Range | Meaning |\n|---|---|---|---|---|\n");
  for (const Param& param : params) {
    fmt::print("| `{}` | {} | `{}` | {} | {} |\n", param.key, typeName(param.type), formatValue(example.get(param)),
               rangeOf(param), helpOf(param));
  }
}

void printReference() {
  fmt::print("# Parameters\n\nBy type of node. This page is the output of `glowroom params --markdown`.\n");
  for (const NodeType& type : nodeTypes())
    printTable(fmt::format("`{}`", type.name), type.help, {"", &type, {}, type.defaults}, type.params);
  const Node shape{"", &nodeTypes().back(), {}, Body(Shape{})};
  printTable("Surface", "Every shape but a model has these too", shape, kSurfaceParams);
  printTable("Placement", "Every node with a place in the room has these too", shape, kPlacementParams);
}

}  // namespace

void runParams(const Options& options) {
  if (options.markdown) return printReference();
  LoadReport report;
  const Scene scene = loadSetup(options, report).scene;
  std::vector<std::string> rows;
  for (const NodeType& type : nodeTypes()) {
    for (const std::string& name : scene.namesOfType(type.name)) {
      const Node& node = scene.named(name);
      for (const Param* param : node.params()) {
        const std::string key = fmt::format("{}.{}", name, param->key);
        const Value value = node.get(*param);
        rows.push_back(options.json ? jsonRow(key, *param, value)
                                    : fmt::format("{:<30} {:<6} {:<20} {:<20} {}", key, typeName(param->type),
                                                  formatValue(value), rangeOf(*param), helpOf(*param)));
      }
    }
  }
  options.json ? fmt::print("[\n{}\n]\n", fmt::join(rows, ",\n")) : fmt::print("{}\n", fmt::join(rows, "\n"));
}

}  // namespace glowroom
