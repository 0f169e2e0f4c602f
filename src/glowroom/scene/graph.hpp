// The scene graph: a list of named nodes, parents first. It is a plain value, and changes only by patches.
#pragma once

#include <unordered_map>

#include "glowroom/core/settings_file.hpp"
#include "glowroom/scene/node.hpp"

namespace glowroom {

class Scene {
 public:
  /// Applies all of the patch, or throws InputError and changes nothing.
  /// The key `type` makes a node, in place of any of that name; `remove = true` deletes one with its children.
  void apply(const Patch& patch);
  /// The shortest patch that turns `from` into this scene.
  [[nodiscard]] Patch changesFrom(const Scene& from) const;

  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  /// In any letter case; null if there is none.
  [[nodiscard]] const Node* find(std::string_view name) const;
  /// Like find(), but throws InputError with the nearest name.
  [[nodiscard]] const Node& named(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> namesOfType(std::string_view type) const;

  /// The body of the node of that name if it is a T, and otherwise a default one.
  template <class T>
  [[nodiscard]] T bodyOr(std::string_view name) const {
    const Node* node = find(name);
    return node != nullptr && node->as<T>() != nullptr ? *node->as<T>() : T{};
  }
  [[nodiscard]] Display display() const { return bodyOr<Display>("display"); }

  [[nodiscard]] mat4 worldFromNode(const Node& node) const;
  [[nodiscard]] bool shown(const Node& node) const;
  /// True if `node` is `ancestor` or lies under it.
  [[nodiscard]] bool within(const Node& node, const Node& ancestor) const;

  /// `wanted`, with a number added if it is taken.
  [[nodiscard]] std::string freeName(std::string_view wanted) const;
  /// A patch that makes a copy of the node and its children. Its first edit names the copy.
  [[nodiscard]] Patch duplicate(const Node& node, std::string_view wantedName) const;

 private:
  void applyToNode(std::span<const Edit* const> edits);
  void make(const Edit& typeEdit);
  void remove(const Node& node);
  void reindex();
  void resolveNames(const Patch& patch);
  void sortParentsFirst(const Patch& patch);

  std::vector<Node> nodes_;
  std::unordered_map<std::string, std::size_t> indexByName_;
  /// The order in which names were first used. A node that is deleted and made again, as by undo, takes its old place.
  std::unordered_map<std::string, std::size_t> rankByName_;
};

}  // namespace glowroom
