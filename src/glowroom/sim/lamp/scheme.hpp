// The colours of a lava lamp.
#pragma once

#include "glowroom/core/params.hpp"

namespace glowroom {

struct Scheme {
  Color base = Color::rgb(0xe0200a);
  Color outer = Color::rgb(0xffc23c);
  Color liquidTop{0x4a1466aa};
  Color liquidBottom{0xf05a2a99};
  bool operator==(const Scheme&) const = default;
};

inline constexpr std::array kSchemeParams{
    param<&Scheme::base>("base", "Wax where it is thick"),
    param<&Scheme::outer>("outer", "Wax where it is thin, and its rim"),
    param<&Scheme::liquidTop>("liquid_top", "Liquid far from the bulb; alpha is its strength"),
    param<&Scheme::liquidBottom>("liquid_bottom", "Liquid near the bulb; alpha is its strength"),
};

/// A scheme in linear light, where two can be mixed.
struct Palette {
  vec4 base{0};
  vec4 outer{0};
  vec4 liquidTop{0};
  vec4 liquidBottom{0};

  static Palette of(const Scheme& scheme) {
    return {scheme.base.linearWithAlpha(), scheme.outer.linearWithAlpha(), scheme.liquidTop.linearWithAlpha(),
            scheme.liquidBottom.linearWithAlpha()};
  }

  [[nodiscard]] Palette mixed(const Palette& other, float t) const {
    return {glm::mix(base, other.base, t), glm::mix(outer, other.outer, t), glm::mix(liquidTop, other.liquidTop, t),
            glm::mix(liquidBottom, other.liquidBottom, t)};
  }

  /// The colour of the light that leaves the lamp: wax, liquid, and a little of the bare bulb.
  [[nodiscard]] vec3 light() const { return vec3(0.34F * base + 0.42F * outer + 0.26F * liquidBottom) + 0.03F; }
};

}  // namespace glowroom
