// The simulation's own time, which can be paused, sped up and rewound.
#pragma once

#include <deque>

#include "glowroom/world/simulation.hpp"

namespace glowroom {

class Timeline {
 public:
  /// Lets real time pass. The simulation follows at `speed`, unless it is paused.
  void pass(Ticks realTicks, float speed);
  /// Moves the simulation alone. Going back takes up an earlier copy, hands it to `restored`, and runs it on.
  void skip(Ticks ticks, const std::function<void()>& restored);

  /// From now on keeps the last two minutes, so that skip() can go back.
  void keepHistory() { keepsHistory_ = true; }
  /// Running on from a copy replays no input, so call this after each thing that the user has done.
  void remember();
  void forget() { history_.clear(); }
  [[nodiscard]] Ticks earliest() const { return history_.empty() ? simulation.time() : history_.front().time(); }

  Simulation simulation;
  bool paused = false;

 private:
  void runTo(Ticks goal);

  std::deque<Simulation> history_;
  bool keepsHistory_ = false;
  std::int64_t accumulator_ = 0;  ///< thousandths of a tick that are still to be simulated
};

}  // namespace glowroom
