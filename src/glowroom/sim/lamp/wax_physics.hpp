// Figures and helpers that the two halves of Wax share.
#pragma once

#include "glowroom/sim/lamp/lamp_params.hpp"

namespace glowroom::wax {

inline constexpr float kRoomCelsius = 21;
inline constexpr float kMeltCelsius = 37;
inline constexpr float kFloatCelsius = 49;       // wax warmer than this is lighter than the liquid
inline constexpr float kRisePerDegree = 0.003F;  // metres a second, for a blob of the typical size
inline constexpr float kCoolingSeconds = 19;
inline constexpr float kAfloatFraction = 0.56F;  // of the wax, when every blob is out
inline constexpr float kTripSeconds = 40;
inline constexpr float kDomeDrop = 0.011F;  // of the pool, from its middle to the glass
inline constexpr float kMaxSpeed = 0.12F;
inline constexpr int kMaxColumns = 200;

inline float poolGoal(const LampParams& params) { return params.on ? 49 + 6 * params.heat : kRoomCelsius; }
inline float liquidGoal(const LampParams& params) { return params.on ? 40 + 5 * params.heat : kRoomCelsius; }

/// The share of a gap that closes in `dt`, when it would take `seconds` at its first rate.
inline float easing(float dt, float seconds) { return dt / (seconds + dt); }

inline vec2 across(vec3 v) { return {v.x, v.z}; }
inline vec3 level(vec2 v, float y = 0) { return {v.x, y, v.y}; }

inline float coneVolume(float length, float a, float b) { return kPi * length * (a * a + a * b + b * b) / 3; }

}  // namespace glowroom::wax
