#include "glowroom/scene/simulation.hpp"

#include "glowroom/core/interrupt.hpp"
#include "glowroom/sim/preset.hpp"

namespace glowroom {
namespace {

template <class Effect, class Params, class Extra>
void carryOn(std::map<std::string, Effect, std::less<>>& old, std::map<std::string, Effect, std::less<>>& next,
             const std::string& name, const Params& params, const Extra& extra, int seed) {
  if (auto kept = old.extract(name)) {
    next.insert(std::move(kept)).position->second.configure(params, extra);
  } else {
    next.try_emplace(name, params, extra, effectSeed(name, seed));
  }
}

}  // namespace

void Simulation::follow(const Scene& scene, const Resources& resources) {
  Simulation next{.lamps = {}, .panes = {}, .time = time, .seed = scene.display().seed};
  if (next.seed != seed) *this = next;
  for (const Node& node : scene.nodes()) {
    if (const auto* lamp = node.as<LampParams>()) {
      carryOn(lamps, next.lamps, node.name, *lamp, scene.bodyOr<Scheme>(lamp->scheme), seed);
    } else if (const auto* pane = node.as<PaneParams>()) {
      carryOn(panes, next.panes, node.name, *pane, resources.find<Image>({FileKind::Gradient, pane->gradient}), seed);
    }
  }
  *this = std::move(next);
}

void Simulation::advance(Ticks ticks, Ticks realTicks) {
  // Ten minutes without input erase how things began, so a longer wait than an hour has its whole hours cut to that.
  constexpr Ticks kHour = 3600 * kTicksPerSecond;
  const Ticks simulated = ticks > kHour ? (ticks - 1) % kHour + 1 + kHour / 6 : ticks;
  time += ticks;
  for (auto& [name, lamp] : lamps) lamp.advance(0, realTicks);
  // In slices, so that Ctrl+C is heard during a long seek.
  constexpr Ticks kSlice = kTicksPerSecond / 4;
  for (Ticks left = simulated; left > 0 && !interrupted; left -= kSlice) {
    for (auto& [name, lamp] : lamps) lamp.advance(std::min(left, kSlice), 0);
    for (auto& [name, pane] : panes) pane.advance(std::min(left, kSlice));
  }
}

}  // namespace glowroom
