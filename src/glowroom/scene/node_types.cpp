// The types of node. A new one is a row here and an alternative of Body.
#include "glowroom/scene/graph.hpp"

namespace glowroom {
namespace {

NodeType shapeType(std::string_view name, std::string_view help, Geometry geometry, ParamTable params) {
  return {name, help, Shape{std::move(geometry)}, params, kSurfaceParams};
}

bool isPlacement(const Param& param) {
  return std::ranges::any_of(kPlacementParams, [&](const Param& row) { return &row == &param; });
}

}  // namespace

std::span<const NodeType> nodeTypes() {
  static const std::array kTypes{
      NodeType{"lava_lamp", "A lava lamp with its base and cap", LampParams{}, kLampParams},
      NodeType{"scheme", "A lava lamp's colours", Scheme{}, kSchemeParams, {}, false},
      NodeType{"button", "As a child of a lamp, a button on its base that changes the scheme", Button{}},
      NodeType{"pane", "A steamed window or mirror", PaneParams{}, kPaneParams},
      NodeType{
          "outside", "The sky and the city; only the node named outside counts", Outside{}, kOutsideParams, {}, false},
      NodeType{"display",
               "The finish of the picture; only the node named display counts",
               Display{},
               kDisplayParams,
               {},
               false},
      NodeType{"camera", "A saved view", Viewpoint{}, kViewpointParams},
      NodeType{"light", "A round light", Light{}, kLightParams},
      NodeType{"material", "What shapes are made of", Material{}, kMaterialParams, {}, false},
      NodeType{"group", "Holds other nodes", Group{}},
      shapeType("box", "A rounded box, centred on the node", {}, kBoxParams),
      shapeType("sphere", "A ball or an egg, centred on the node", {.form = Form::Sphere}, kSphereParams),
      shapeType("lathe", "An outline turned about y",
                {.form = Form::Lathe, .points = {{0, 0}, {0.04F, 0}, {0.04F, 0.1F}, {0, 0.1F}}}, kLatheParams),
      shapeType("tube", "A round tube along a path", {.form = Form::Tube, .points = {{0, 0, 0}, {0, 0.2F, 0}}},
                kTubeParams),
      shapeType("cloth", "Hanging cloth with folds", {.form = Form::Cloth, .size = {0.4F, 1, 0.08F}}, kClothParams),
      shapeType("books", "A row of books, standing on the node", {.form = Form::Books, .size = {0.25F, 0.22F, 0.15F}},
                kBooksParams),
      shapeType("plant", "Leaves on arching stalks", {.form = Form::Plant, .size = vec3(0.25F)}, kPlantParams),
      NodeType{"model", "A model from a file, standing on the node", Shape{{.form = Form::Model}}, kModelParams},
  };
  return kTypes;
}

const Param* findPathParam(std::string_view key) {
  for (const NodeType& type : nodeTypes()) {
    const Param* param = findParam(type.params, key);
    if (param != nullptr && param->type == ParamType::Path) return param;
  }
  return nullptr;
}

std::vector<const Param*> Node::params() const {
  std::vector<const Param*> all;
  for (const ParamTable table : {type->params, type->moreParams, type->placed ? kPlacementParams : ParamTable{}}) {
    for (const Param& param : table) all.push_back(&param);
  }
  return all;
}

Value Node::get(const Param& param) const {
  if (isPlacement(param)) return param.get(&placement);
  return std::visit([&](const auto& fields) { return param.get(&fields); }, body);
}

void Node::set(const Param& param, const Value& value) {
  if (isPlacement(param)) return param.set(&placement, value);
  std::visit([&](auto& fields) { param.set(&fields, value); }, body);
}

}  // namespace glowroom
