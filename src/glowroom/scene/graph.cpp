#include "glowroom/scene/graph.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <map>

#include "glowroom/core/error.hpp"
#include "glowroom/core/limits.hpp"
#include "glowroom/core/text.hpp"

namespace glowroom {
namespace {

void checkNewName(const std::string& name) {
  const bool reserved = sameName(name, "version") || sameName(name, "events") || sameName(name, "include");
  if (reserved || name.empty() || name.size() > limits::kNameLength || name.find_first_of(".=") != std::string::npos) {
    throw InputError(
        "'{:.70}' cannot name a node: use 1 to {} letters with no '.' or '=', and not version, events or include", name,
        limits::kNameLength);
  }
}

const NodeType& typeNamed(const Value& value) {
  const auto* text = std::get_if<std::string>(&value);
  const std::string name = text != nullptr ? *text : formatValue(value);
  std::vector<std::string> known;
  for (const NodeType& type : nodeTypes()) {
    if (sameName(type.name, name)) return type;
    known.emplace_back(type.name);
  }
  throw InputError("there is no type '{}'; did you mean '{}'?", name, nearestName(name, known));
}

bool isStructural(const Edit& edit) { return sameName(edit.key, "type") || sameName(edit.key, "remove"); }

/// Where the patch set a key, or else where it first mentions `other`: the best place to blame.
std::string blame(const Patch& patch, std::string_view node, std::string_view key, std::string_view other = {}) {
  for (const Edit& edit : patch) {
    if (sameName(edit.node, node) && sameName(edit.key, key)) return edit.origin;
  }
  const auto mention = std::ranges::find_if(patch, [&](const Edit& edit) { return sameName(edit.node, other); });
  return mention != patch.end() ? mention->origin : patch.back().origin;
}

/// The edits that turn `from` into `to`. Setting one key may set others, so each is compared after those before it.
void appendChanges(Node from, const Node& to, Patch& patch) {
  for (const Param* param : to.params()) {
    const Value value = to.get(*param);
    if (value == from.get(*param)) continue;
    from.set(*param, value);
    patch.push_back({to.name, std::string(param->key), value});
  }
}

void appendWhole(const Node& node, Patch& patch) {
  patch.push_back({node.name, "type", std::string(node.type->name)});
  appendChanges({node.name, node.type, {}, node.type->defaults}, node, patch);
}

}  // namespace

const Node* Scene::find(std::string_view name) const {
  const auto found = indexByName_.find(lowercase(name));
  return found == indexByName_.end() ? nullptr : &nodes_[found->second];
}

const Node& Scene::named(std::string_view name) const {
  if (const Node* node = find(name)) return *node;
  throw InputError("there is no node '{:.70}'; did you mean '{}'?", name, nearestName(name, namesOfType("")));
}

std::vector<std::string> Scene::namesOfType(std::string_view type) const {
  std::vector<std::string> names;
  for (const Node& node : nodes_) {
    if (type.empty() || node.type->name == type) names.push_back(node.name);
  }
  return names;
}

void Scene::apply(const Patch& patch) {
  if (patch.empty()) return;
  std::vector<std::vector<const Edit*>> groups;
  std::unordered_map<std::string, std::size_t> groupByName;
  for (const Edit& edit : patch) {
    const auto [group, isNew] = groupByName.emplace(lowercase(edit.node), groups.size());
    if (isNew) groups.emplace_back();
    groups[group->second].push_back(&edit);
  }
  Scene next = *this;
  for (const auto& edits : groups) next.applyToNode(edits);
  next.resolveNames(patch);
  next.sortParentsFirst(patch);
  *this = std::move(next);
}

void Scene::applyToNode(std::span<const Edit* const> edits) {
  static constexpr Param kRemove{.key = "remove", .type = ParamType::Bool};
  for (const Edit* edit : edits) {
    if (sameName(edit->key, "type")) at(edit->origin, [&] { make(*edit); });
  }
  const bool removing = std::ranges::any_of(edits, [](const Edit* edit) {
    return sameName(edit->key, "remove") && std::get<bool>(edit->checkedFor(kRemove));
  });
  // Removing a node again is no error, while a misspelt name is.
  if (removing && find(edits[0]->node) == nullptr && rankByName_.contains(lowercase(edits[0]->node))) return;
  const Node& found = at(edits[0]->origin, [&]() -> const Node& { return named(edits[0]->node); });
  Node& node = nodes_[&found - nodes_.data()];

  applyEdits(edits, node.targets(), [&](const Edit& edit) {
    if (isStructural(edit)) return;
    std::vector<std::string> keys{"type", "remove"};
    for (const Param* row : node.params()) keys.emplace_back(row->key);
    at(edit.origin, [&] {
      throw InputError("there is no key '{0}.{1:.70}'; did you mean '{0}.{2}'?", node.name, edit.key,
                       nearestName(edit.key, keys));
    });
  });
  if (removing) remove(node);
}

void Scene::make(const Edit& typeEdit) {
  checkNewName(typeEdit.node);
  const NodeType& type = typeNamed(typeEdit.value);
  const auto [slot, isNew] = indexByName_.emplace(lowercase(typeEdit.node), nodes_.size());
  if (isNew) nodes_.emplace_back();
  rankByName_.emplace(slot->first, rankByName_.size());
  nodes_[slot->second] = {typeEdit.node, &type, {}, type.defaults};

  if (nodes_.size() > limits::kNodes) throw InputError("more than the limit of {} nodes", limits::kNodes);
  if (type.limit < limits::kNodes && namesOfType(type.name).size() > type.limit) {
    throw InputError("more than the limit of {} {}s", type.limit, type.noun);
  }
}

void Scene::remove(const Node& node) {
  std::vector<Node> kept;
  for (const Node& other : nodes_) {
    if (!within(other, node)) kept.push_back(other);
  }
  nodes_ = std::move(kept);
  reindex();
}

void Scene::reindex() {
  indexByName_.clear();
  for (std::size_t i = 0; i < nodes_.size(); ++i) indexByName_[lowercase(nodes_[i].name)] = i;
}

/// Checks that every name refers to a node of the right type, and spells it as that node does.
void Scene::resolveNames(const Patch& patch) {
  for (Node& node : nodes_) {
    for (const Param* param : node.params()) {
      if (param->type != ParamType::Name) continue;
      const auto name = std::get<std::string>(node.get(*param));
      const std::string_view wanted = param->options;
      if (name.empty() && !param->required) continue;
      const Node* target = find(name);
      const bool anyPlaced = wanted.empty() || wanted == "camera";
      const bool mayLapse = wanted == "camera" || param->key == kFromParam.key;
      if (target != nullptr && (anyPlaced ? target->type->placed : target->type->name == wanted)) {
        node.set(*param, target->name);
      } else if (mayLapse && std::ranges::none_of(patch, [&](const Edit& edit) {
                   return sameName(edit.node, node.name) && sameName(edit.key, param->key);
                 })) {
        node.set(*param, std::string());  // what it looked at or came out of is gone, which is no reason to refuse
      } else {
        at(blame(patch, node.name, param->key, name), [&] {
          throw InputError("{}.{}: there is no {} '{:.70}'; did you mean '{}'?", node.name, param->key,
                           wanted.empty() ? "placed node" : wanted, name,
                           nearestName(name, namesOfType(anyPlaced ? "" : wanted)));
        });
      }
    }
  }
}

void Scene::sortParentsFirst(const Patch& patch) {
  std::vector<Node> sorted;
  sorted.reserve(nodes_.size());
  std::vector<bool> done(nodes_.size());
  std::vector<std::pair<std::size_t, std::size_t>> byRank;
  byRank.reserve(nodes_.size());
  for (const auto& [name, index] : indexByName_) byRank.emplace_back(rankByName_.at(name), index);
  std::ranges::sort(byRank);
  for (const auto& [rank, index] : byRank) {
    const Node& node = nodes_[index];
    std::vector<const Node*> line;
    for (const Node* up = &node; up != nullptr; up = find(up->placement.parent)) {
      const bool loop = std::ranges::count(line, up) > 0;
      if (loop || line.size() == limits::kNesting) {
        at(blame(patch, up->name, "parent", node.name), [&] {
          if (loop) throw InputError("{}.parent: the node would be its own ancestor", up->name);
          throw InputError("{}.parent: nested deeper than the limit of {}", node.name, limits::kNesting);
        });
      }
      line.push_back(up);
    }
    std::ranges::reverse(line);
    for (const Node* next : line) {
      if (!done[next - nodes_.data()]) sorted.push_back(*next);
      done[next - nodes_.data()] = true;
    }
  }
  nodes_ = std::move(sorted);
  reindex();
}

Patch Scene::changesFrom(const Scene& from) const {
  Patch patch;
  // Removals come first and take children with them, so a child that has moved out is made again.
  const auto doomed = [&](const Node& node) {
    for (const Node* up = &node; up != nullptr; up = from.find(up->placement.parent)) {
      if (find(up->name) == nullptr) return true;
    }
    return false;
  };
  for (const Node& old : from.nodes_) {
    const Node* parent = from.find(old.placement.parent);
    if (find(old.name) == nullptr && (parent == nullptr || !doomed(*parent)))
      patch.push_back({old.name, "remove", true});
  }
  for (const Node& node : nodes_) {
    const Node* old = from.find(node.name);
    if (old != nullptr && old->type == node.type && old->name == node.name && !doomed(*old)) {
      appendChanges(*old, node, patch);
    } else {
      appendWhole(node, patch);
    }
  }
  return patch;
}

mat4 Scene::worldFromNode(const Node& node) const {
  const Placement& place = node.placement;
  mat4 matrix = glm::translate(mat4(1), place.position);
  for (const int axis : {1, 0, 2}) {
    if (place.rotation[axis] != 0) matrix = glm::rotate(matrix, glm::radians(place.rotation[axis]), mat3(1)[axis]);
  }
  matrix = glm::scale(matrix, place.scale);
  const Node* parent = find(place.parent);
  return parent != nullptr ? worldFromNode(*parent) * matrix : matrix;
}

bool Scene::shown(const Node& node) const {
  const Node* parent = find(node.placement.parent);
  return node.placement.visible && (parent == nullptr || shown(*parent));
}

bool Scene::within(const Node& node, const Node& ancestor) const {
  // Bounded, since a patch half applied may hold a loop.
  const Node* up = &node;
  for (std::size_t depth = 0; up != nullptr && up != &ancestor && depth <= limits::kNesting; ++depth) {
    up = find(up->placement.parent);
  }
  return up == &ancestor;
}

std::string Scene::freeName(std::string_view wanted) const {
  std::string name(wanted);
  for (int number = 2; find(name) != nullptr; ++number) name = fmt::format("{:.56}_{}", wanted, number);
  return name;
}

Patch Scene::duplicate(const Node& node, std::string_view wantedName) const {
  Patch patch;
  Scene taken = *this;
  std::map<std::string, std::string> copyOf;
  std::vector<Node> copies;
  for (const Node& original : nodes_) {
    if (!within(original, node)) continue;
    Node copy = original;
    copy.name = copyOf[original.name] = taken.freeName(&original == &node ? wantedName : original.name);
    taken.indexByName_[lowercase(copy.name)] = 0;
    if (&original != &node) copy.placement.parent = copyOf.at(original.placement.parent);
    copies.push_back(std::move(copy));
  }
  for (Node& copy : copies) {
    // A cable that is copied along with its source comes out of the copy.
    const auto* shape = copy.as<Shape>();
    if (shape != nullptr && copyOf.contains(shape->from)) copy.set(kFromParam, copyOf.at(shape->from));
    appendWhole(copy, patch);
  }
  return patch;
}

}  // namespace glowroom
