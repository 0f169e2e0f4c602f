// --record: the scene at the start, and every event since, for as long as they fit in a file that can be read back.
#pragma once

#include <chrono>

#include "glowroom/io/saving.hpp"

namespace glowroom {

class Recorder {
 public:
  Recorder(fs::path path, Scene start, Ticks startTime);

  /// The event has its time in the world.
  void add(Event event);
  /// The slider, or whatever was being dragged, has been let go.
  void endDrag();
  [[nodiscard]] bool full() const { return full_; }
  /// The file is written as it goes, so that a crash or a logout loses only the last few seconds.
  [[nodiscard]] bool writeIsDue() const { return count_ != countWritten_ && Clock::now() > nextWrite_; }

  /// As SettingsWriter::write().
  std::optional<std::string> write();

 private:
  using Clock = std::chrono::steady_clock;

  void append(const Event& event);

  fs::path path_;
  Scene start_;
  EventFormatter formatter_;
  SettingsWriter writer_;
  std::size_t room_;  ///< bytes for `lines_`
  std::string lines_;
  std::size_t count_ = 0;
  std::size_t countWritten_ = 0;
  Clock::time_point nextWrite_;
  bool full_ = false;
  std::optional<Event> held_;  ///< the latest step of a drag, which the next may replace
  Ticks heldUntil_ = 0;
};

}  // namespace glowroom
