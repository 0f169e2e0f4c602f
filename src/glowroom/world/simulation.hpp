// Everything that moves by itself: each effect's instance. A plain value, so it can be kept and rewound.
#pragma once

#include "glowroom/world/effect.hpp"

namespace glowroom {

class Simulation {
 public:
  /// Starts, tunes and ends effects to match the scene. Those that go on keep their state.
  void follow(const Scene& scene, const Resources& resources);
  void advance(Ticks ticks, Ticks realTicks);
  void endStrokes();

  [[nodiscard]] Ticks time() const { return time_; }
  [[nodiscard]] bool fading() const;

  [[nodiscard]] EffectInstance& at(const std::string& node) { return *effects_.at(node).instance; }
  [[nodiscard]] const EffectInstance& at(const std::string& node) const { return *effects_.at(node).instance; }
  /// The same node's effect in `other`; null if that has none, or one of another type.
  [[nodiscard]] const EffectInstance* counterpartIn(const Simulation& other, const std::string& node) const;
  void forEach(const std::function<void(const std::string& node, EffectInstance& effect)>& visit);

 private:
  struct Entry {
    Entry(const EffectType* type, std::unique_ptr<EffectInstance> instance)
        : type(type), instance(std::move(instance)) {}
    Entry(const Entry& other) : Entry(other.type, other.instance->clone()) {}
    Entry& operator=(const Entry&) = delete;

    const EffectType* type;
    std::unique_ptr<EffectInstance> instance;
  };

  std::map<std::string, Entry> effects_;
  Ticks time_ = 0;
  int seed_ = -1;
};

}  // namespace glowroom
