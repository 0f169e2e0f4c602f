// Times frames as the viewer would draw them.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "glowroom/effects/frame.hpp"

namespace glowroom {

struct Timing {
  double median = 0;
  double p95 = 0;
  double longest = 0;
};

struct Measurement {
  Timing frame;
  double cpuMilliseconds = 0;  ///< to issue a frame
  std::map<std::string, Timing> passes;
};

/// Wall-clock milliseconds a frame, CPU work included, with several frames in flight as in the viewer.
/// `drawFrame` gets the frame's number.
Measurement measure(Context& context, const std::function<void(int)>& drawFrame);

}  // namespace glowroom
