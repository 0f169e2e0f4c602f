#include <fmt/ranges.h>

#include "glowroom/app/cli/commands.hpp"
#include "glowroom/app/cli/json.hpp"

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

struct ToJson {
  JsonOutput operator()(vec2 v) const { return {v.x, v.y}; }
  JsonOutput operator()(vec3 v) const { return {v.x, v.y, v.z}; }
  JsonOutput operator()(Color color) const { return hexOf(color); }
  JsonOutput operator()(const auto& plain) const { return plain; }
};

JsonOutput jsonRow(const std::string& key, const Param& param, const Value& value) {
  const auto bound = [&](float number) { return param.hasRange() ? JsonOutput(number) : JsonOutput(); };
  return {{"key", key},
          {"type", typeName(param.type)},
          {"value", std::visit(ToJson{}, value)},
          {"min", bound(param.range.min)},
          {"max", bound(param.range.max)},
          {"unit", param.range.unit},
          {"help", helpOf(param)}};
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
  JsonOutput rows = JsonOutput::array();
  for (const NodeType& type : nodeTypes()) {
    for (const std::string& name : scene.namesOfType(type.name)) {
      const Node& node = scene.named(name);
      for (const Param* param : node.params()) {
        const std::string key = fmt::format("{}.{}", name, param->key);
        const Value value = node.get(*param);
        if (options.json) {
          rows.push_back(jsonRow(key, *param, value));
        } else {
          fmt::print("{:<30} {:<6} {:<20} {:<20} {}\n", key, typeName(param->type), formatValue(value), rangeOf(*param),
                     helpOf(*param));
        }
      }
    }
  }
  if (options.json) printJson(rows);
}

}  // namespace glowroom
