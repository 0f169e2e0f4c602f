// GPU time per pass, read a few frames late so that nothing waits for it.
#pragma once

#include <deque>
#include <vector>

#include "glowroom/gl/objects.hpp"

namespace glowroom::gl {

struct PassTime {
  std::string_view name;
  double milliseconds = 0;
};

class Timers {
 public:
  void setEnabled(bool enabled);

  /// Ends the pass before, and starts this one. `name` must be a literal. Passes of one name add up.
  void startPass(std::string_view name);
  void endFrame();
  /// The newest frame that the GPU has finished.
  const std::vector<PassTime>& latest();

 private:
  struct Timestamp {
    std::string_view name;
    Object query;
  };

  bool enabled_ = false;
  GLuint64 counterMask_ = 0;  ///< Intel's timestamps have 36 bits, and so start again every 69 seconds
  std::vector<Timestamp> current_;
  std::deque<std::vector<Timestamp>> inFlight_;
  std::vector<Object> spare_;
  std::vector<PassTime> latest_;
};

}  // namespace glowroom::gl
