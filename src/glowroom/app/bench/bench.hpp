// What the benchmark's cases share.
#pragma once

#include <functional>
#include <map>

#include "glowroom/app/cli/options.hpp"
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

struct BenchResult {
  Measurement measurement;
  std::vector<std::pair<std::string, double>> figures{};
};

struct BenchCase {
  std::string name;
  std::function<BenchResult(Context&, ivec2 size)> run;
};

/// Wall-clock milliseconds a frame, CPU work included, with several frames in flight as in the viewer.
/// `drawFrame` gets the frame's number.
Measurement measure(Context& context, const std::function<void(int)>& drawFrame);

std::vector<BenchCase> effectCases();
std::vector<BenchCase> frameCases(Quality quality);

}  // namespace glowroom
