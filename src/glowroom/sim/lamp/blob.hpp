// What the wax's simulation is made of: blobs, the bath that they move in, and the figures that both share.
#pragma once

#include "glowroom/sim/lamp/vessel.hpp"
#include "glowroom/sim/lamp/wax_shape.hpp"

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

/// The fraction of a gap that closes in `dt`, when it would take `seconds` at its first rate.
inline float easing(float dt, float seconds) { return dt / (seconds + dt); }

inline vec2 across(vec3 v) { return {v.x, v.z}; }
inline vec3 level(vec2 v, float y = 0) { return {v.x, y, v.y}; }

inline float coneVolume(float length, float a, float b) { return kPi * length * (a * a + a * b + b * b) / 3; }

enum class Phase { Spare, Budding, Adrift, Draining };
inline constexpr int kPool = -1;

/// The lower half of a column, from the pool up to the neck.
struct Stump {
  vec3 tip{0};
  vec2 foot{0};
  float footRadius = 0;
  float tipRadius = 0;
  float presence = 0;
};

struct Blob {
  Phase phase = Phase::Spare;
  vec3 position{0};
  vec3 velocity{0};
  float volume = 0;
  float radius = 0;  ///< of the body, once the tail has had its share
  float celsius = 0;
  float insulation = 1;  ///< differs from blob to blob, so that they do not all sink together
  float presence = 0;    ///< from 0 to 1, so that it comes and goes without a pop
  float wobble = 0;      ///< log of the stretch
  float wobbleRate = 0;
  float squeeze = 0;  ///< the stretch that neighbours ask for
  vec3 tail{0};
  float tailRatio = 0.7F;  ///< the tail's radius over the body's
  Stump stump;
  float fullVolume = 0;
  float breakLength = 0;  ///< of the column
  float pinch = 0;        ///< from 0 to 1, when the neck parts
  float age = 0;          ///< in this phase
  float contact = 0;      ///< seconds spent resting against other wax
  int drainsInto = kPool;
  bool jet = false;
};

/// All that a blob feels, other than the blobs that it touches.
struct Bath {
  LampParams params;
  Vessel vessel;
  Bounds box{};
  float largestRadius = 0;
  float typicalRadius = 0;
  float poolLevel = 0;
  float poolCelsius = 0;
  float liquidCelsius = 0;
  float swirl = 0;  ///< radians a second
};

}  // namespace glowroom::wax
