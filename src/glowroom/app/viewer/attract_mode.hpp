// Draws on the glass when a kiosk is left alone, so that passers-by see that they can.
#pragma once

#include "glowroom/core/random.hpp"
#include "glowroom/world/world.hpp"

namespace glowroom {

class AttractMode {
 public:
  /// The pointer events for the next `seconds` of being left alone.
  std::vector<Event> advance(const World& world, double seconds);
  /// Someone is there. Returns what it takes to lift the finger.
  std::vector<Event> interrupt();

 private:
  void plan(const World& world);

  Random random_{3};
  std::deque<Event> planned_;
  std::optional<vec2> finger_;
  double untilNext_ = 8;
  int figure_ = 0;
};

}  // namespace glowroom
