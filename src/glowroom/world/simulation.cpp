#include "glowroom/world/simulation.hpp"

#include <utility>

#include "glowroom/core/interrupt.hpp"
#include "glowroom/core/random.hpp"

namespace glowroom {

void Simulation::follow(const Scene& scene, const Resources& resources) {
  const int seed = scene.display().seed;
  if (std::exchange(seed_, seed) != seed) effects_.clear();
  auto old = std::exchange(effects_, {});
  for (const Node& node : scene.nodes()) {
    const EffectType* type = node.type->effect;
    if (type == nullptr) continue;
    const EffectInputs inputs{node, scene, resources, effectSeed(node.name, seed)};
    auto kept = old.extract(node.name);
    if (kept && kept.mapped().type == type) {
      effects_.insert(std::move(kept)).position->second.instance->configure(inputs);
    } else {
      effects_.try_emplace(node.name, type, type->start(inputs));
    }
  }
}

void Simulation::advance(Ticks ticks, Ticks realTicks) {
  // Ten minutes without input erase how things began, so a longer wait than an hour has its whole hours cut to that.
  constexpr Ticks kHour = 3600 * kTicksPerSecond;
  const Ticks simulated = ticks > kHour ? (ticks - 1) % kHour + 1 + kHour / 6 : ticks;
  time_ += ticks;
  for (auto& [node, effect] : effects_) effect.instance->advance(0, realTicks);
  // In slices, so that Ctrl+C is heard during a long seek.
  constexpr Ticks kSlice = kTicksPerSecond / 4;
  for (Ticks left = simulated; left > 0 && !interrupted; left -= kSlice) {
    for (auto& [node, effect] : effects_) effect.instance->advance(std::min(left, kSlice), 0);
  }
}

void Simulation::endStrokes() {
  for (auto& [node, effect] : effects_) effect.instance->endStroke();
}

bool Simulation::fading() const {
  return std::ranges::any_of(effects_, [](const auto& entry) { return entry.second.instance->fading(); });
}

const EffectInstance* Simulation::counterpartIn(const Simulation& other, const std::string& node) const {
  const auto found = other.effects_.find(node);
  const bool alike = found != other.effects_.end() && found->second.type == effects_.at(node).type;
  return alike ? found->second.instance.get() : nullptr;
}

void Simulation::forEach(const std::function<void(const std::string&, EffectInstance&)>& visit) {
  for (auto& [node, effect] : effects_) visit(node, *effect.instance);
}

}  // namespace glowroom
