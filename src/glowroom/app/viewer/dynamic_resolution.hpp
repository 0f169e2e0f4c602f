// --quality auto: picks the best level that holds the frame rate.
#pragma once

#include "glowroom/world/presentation.hpp"

namespace glowroom {

/// Steps down soon and up late, and waits four times as long after each try that fails, so that it settles.
class DynamicResolution {
 public:
  [[nodiscard]] Quality quality() const { return static_cast<Quality>(level_); }

  /// `cost` is what the last frame took, and `budget` what it may take; `elapsed` is the time since the one before.
  void report(double cost, double budget, double elapsed) {
    constexpr double kNextLevelCost = 2.4;
    const bool slow = cost > budget;
    slowFrames_ = slow ? slowFrames_ + 1 : 0;
    slowSeconds_ = slow ? slowSeconds_ + elapsed : 0;
    easySeconds_ = kNextLevelCost * cost < budget ? easySeconds_ + elapsed : 0;
    if (slowFrames_ >= 3 && slowSeconds_ > 0.4 && level_ > static_cast<int>(Quality::Low)) {
      if (climbed_) patience_ *= 4;
      change(-1);
    } else if (easySeconds_ > patience_ && level_ < static_cast<int>(Quality::High)) {
      change(1);
    }
  }

 private:
  void change(int step) {
    level_ += step;
    climbed_ = step > 0;
    slowFrames_ = 0;
    slowSeconds_ = easySeconds_ = 0;
  }

  int level_ = static_cast<int>(Quality::High);
  int slowFrames_ = 0;
  double slowSeconds_ = 0;
  double easySeconds_ = 0;
  double patience_ = 3;
  bool climbed_ = false;
};

}  // namespace glowroom
