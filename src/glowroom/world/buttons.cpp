#include "glowroom/world/buttons.hpp"

#include "glowroom/core/math.hpp"

namespace glowroom {
namespace {

constexpr Ticks kLightingTicks = 30;
constexpr Ticks kDipTicks = 60;

}  // namespace

void Buttons::hover(const std::string& button) {
  hovered_ = button;
  if (hovering()) timers_.try_emplace(button);
}

void Buttons::push(const std::string& button) { timers_[button].pushed = kDipTicks; }

void Buttons::advance(Ticks ticks) {
  for (auto& [name, timers] : timers_) {
    timers.lit = std::clamp<Ticks>(timers.lit + (name == hovered_ ? ticks : -ticks), 0, kLightingTicks);
    timers.pushed = std::max<Ticks>(timers.pushed - ticks, 0);
  }
}

bool Buttons::atRest() const {
  return std::ranges::all_of(timers_, [&](const auto& entry) {
    return entry.second.pushed == 0 && entry.second.lit == (entry.first == hovered_ ? kLightingTicks : 0);
  });
}

ButtonStates Buttons::states() const {
  ButtonStates states;
  for (const auto& [name, timers] : timers_) {
    const ButtonState state{ratio(timers.lit, kLightingTicks),
                            glm::smoothstep(0.0F, 0.6F, ratio(timers.pushed, kDipTicks))};
    if (state != ButtonState{}) states[name] = state;
  }
  return states;
}

}  // namespace glowroom
