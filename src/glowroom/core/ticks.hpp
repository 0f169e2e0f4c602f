// Time is a whole number of ticks, so it is as fine after a month as at launch.
#pragma once

#include <cmath>
#include <cstdint>

namespace glowroom {

using Ticks = std::int64_t;
inline constexpr Ticks kTicksPerSecond = 240;

inline Ticks toTicks(double seconds) { return std::llround(seconds * kTicksPerSecond); }
constexpr double toSeconds(Ticks ticks) { return static_cast<double>(ticks) / kTicksPerSecond; }

/// Deals time out in fixed steps, so that a simulation ends up the same however its time arrives.
class Stepper {
 public:
  static constexpr Ticks kStepTicks = 8;
  static constexpr float kStepSeconds = static_cast<float>(toSeconds(kStepTicks));

  /// Returns how many steps have come due.
  Ticks advance(Ticks ticks) {
    const Ticks due = (pending_ + ticks) / kStepTicks;
    pending_ = (pending_ + ticks) % kStepTicks;
    return due;
  }

  /// How far the present is into the next step, 0 to 1: for drawing between two steps.
  [[nodiscard]] float fraction() const { return static_cast<float>(pending_) / kStepTicks; }

 private:
  Ticks pending_ = 0;
};

}  // namespace glowroom
