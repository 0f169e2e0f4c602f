#include "glowroom/scene/node.hpp"

namespace glowroom {
namespace {

NodeType shapeType(std::string_view name, std::string_view help, Geometry geometry, ParamTable params) {
  return {name, help, Body(Shape{std::move(geometry)}), params, kSurfaceParams};
}

bool isPlacement(const Param& param) {
  return std::ranges::any_of(kPlacementParams, [&](const Param& row) { return &row == &param; });
}

NodeType unplacedType(std::string_view name, std::string_view help, Body defaults, ParamTable params) {
  return {.name = name, .help = help, .defaults = std::move(defaults), .params = params, .placed = false};
}

std::vector<NodeType> builtInTypes() {
  return {
      NodeType{"button", "As a child of an effect, a push button on it; a lamp's changes the scheme", Body(Button{})},
      unplacedType("outside", "The sky and the city; only the node named outside counts", Body(Outside{}),
                   kOutsideParams),
      unplacedType("display", "The finish of the picture; only the node named display counts", Body(Display{}),
                   kDisplayParams),
      NodeType{"camera", "A saved view", Body(Viewpoint{}), kViewpointParams},
      NodeType{.name = "light",
               .help = "A round light",
               .defaults = Body(Light{}),
               .params = kLightParams,
               .limit = limits::kLights},
      unplacedType("material", "What shapes are made of", Body(Material{}), kMaterialParams),
      NodeType{"group", "Holds other nodes", Body(Group{})},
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
      shapeType("moulding", "A section drawn along a wall, with mitred corners",
                {.form = Form::Moulding,
                 .rounding = 0.001F,
                 .points = {{0, 0}, {0, 0.2F}},
                 .outline = {{0, 0}, {0, 0.01F}, {0.03F, 0.015F}, {0.03F, 0}}},
                kMouldingParams),
      shapeType("garland", "Small bulbs on a dark twisted wire",
                {.form = Form::Garland, .radius = 0.0025F, .points = {{0, 0, 0}, {0.5F, 0, 0}}}, kGarlandParams),
      shapeType("fitting", "Something fixed to a wall, with its back at z = 0",
                {.form = Form::Fitting, .size = {0.08F, 0.08F, 0.01F}}, kFittingParams),
      NodeType{"model", "A model from a file, standing on the node", Body(Shape{{.form = Form::Model}}), kModelParams},
  };
}

}  // namespace

std::span<const NodeType> nodeTypes() {
  static const std::vector<NodeType> kTypes = [] {
    std::vector<NodeType> types = effectNodeTypes();
    std::ranges::move(builtInTypes(), std::back_inserter(types));
    return types;
  }();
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

std::array<ParamTarget, 3> Node::targets() {
  return {{{type->params, body.address()},
           {type->moreParams, body.address()},
           {type->placed ? kPlacementParams : ParamTable{}, &placement}}};
}

Value Node::get(const Param& param) const {
  if (isPlacement(param)) return param.get(&placement);
  return param.get(body.address());
}

void Node::set(const Param& param, const Value& value) {
  param.set(isPlacement(param) ? &placement : body.address(), value);
}

}  // namespace glowroom
