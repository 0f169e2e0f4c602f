// A node of the scene graph, and the types that it can have.
#pragma once

#include <any>

#include "glowroom/core/limits.hpp"
#include "glowroom/core/patch.hpp"
#include "glowroom/scene/node_params.hpp"

namespace glowroom {

class EffectType;

/// A copyable struct of parameters, of whatever type. Its table reads and writes it by address.
class Body {
 public:
  Body() : Body(Group{}) {}
  template <class Params>
  explicit Body(Params params)
      : params_(std::move(params)),
        address_([](const std::any& any) -> const void* { return std::any_cast<Params>(&any); }) {}

  /// Null if it is of another type.
  template <class Params>
  [[nodiscard]] const Params* as() const {
    return std::any_cast<Params>(&params_);
  }
  [[nodiscard]] const void* address() const { return address_(params_); }
  [[nodiscard]] void* address() { return const_cast<void*>(address_(params_)); }

 private:
  std::any params_;
  const void* (*address_)(const std::any&);
};

struct NodeType {
  std::string_view name;
  std::string_view help;
  Body defaults;
  ParamTable params{};
  ParamTable moreParams{};
  bool placed = true;                  ///< has a place in the room, unlike a material
  std::string_view noun = name;        ///< what messages and buttons call one
  std::size_t limit = limits::kNodes;  ///< in one scene
  const EffectType* effect = nullptr;  ///< its hooks, if it is an effect
};

/// The effects' types first, and then the graph's own.
std::span<const NodeType> nodeTypes();

/// Defined by the one list of effects, nodes/effects.cpp, and found by the linker, so that no layer includes it.
std::vector<NodeType> effectNodeTypes();

/// The parameter of that key that can name a file, in whichever type has it; null if none does.
const Param* findPathParam(std::string_view key);

struct Node {
  std::string name;
  const NodeType* type = nullptr;
  Placement placement{};
  Body body{};

  template <class T>
  [[nodiscard]] const T* as() const {
    return body.as<T>();
  }

  /// All of its parameters, in the order that they are shown and applied.
  [[nodiscard]] std::vector<const Param*> params() const;
  /// The same, as applyEdits() takes them.
  [[nodiscard]] std::array<ParamTarget, 3> targets();
  [[nodiscard]] Value get(const Param& param) const;
  void set(const Param& param, const Value& value);
};

}  // namespace glowroom
