#include "glowroom/world/timeline.hpp"

#include "glowroom/core/interrupt.hpp"

namespace glowroom {
namespace {

constexpr Ticks kCopyTicks = 4 * kTicksPerSecond;
constexpr std::size_t kMaxCopies = 100;
constexpr Ticks kHistoryTicks = 120 * kTicksPerSecond;

}  // namespace

void Timeline::pass(Ticks realTicks, float speed) {
  accumulator_ += paused ? 0 : realTicks * std::llround(1000 * speed);
  simulation.advance(0, realTicks);
  runTo(simulation.time() + accumulator_ / 1000);
  accumulator_ %= 1000;
}

void Timeline::skip(Ticks ticks, const std::function<void()>& restored) {
  const Ticks goal = std::max(simulation.time() + ticks, earliest());
  if (goal < simulation.time()) {
    while (history_.back().time() > goal) history_.pop_back();
    simulation = Simulation(history_.back());
    restored();
    simulation.endStrokes();
    simulation.advance(0, kHistoryTicks);  // ends any fade that today's settings have started
  }
  runTo(goal);
}

void Timeline::runTo(Ticks goal) {
  if (!keepsHistory_) return simulation.advance(goal - simulation.time(), 0);
  if (goal - simulation.time() > 3600 * kTicksPerSecond) simulation.advance(goal - simulation.time(), 0);
  // Copies are made at set times, so that a replay rewinds to the same ones at any frame rate.
  do {
    const Ticks now = simulation.time();
    if (history_.empty() || (now % kCopyTicks == 0 && history_.back().time() < now)) remember();
    while (history_.size() > 1 && history_.front().time() < goal - kHistoryTicks) history_.pop_front();
    simulation.advance(std::min(goal - now, kCopyTicks - now % kCopyTicks), 0);
  } while (simulation.time() < goal && !interrupted);
}

void Timeline::remember() {
  if (!keepsHistory_) return;
  history_.push_back(simulation);
  if (history_.size() > kMaxCopies) history_.pop_front();
}

}  // namespace glowroom
