// The cases of `glowroom bench`. Each effect adds its own.
#pragma once

#include "glowroom/render/bench/measure.hpp"
#include "glowroom/world/frame_snapshot.hpp"

namespace glowroom {

inline constexpr Ticks kBenchFrameTicks = kTicksPerSecond / 60;

struct BenchResult {
  Measurement measurement;
  std::vector<std::pair<std::string, double>> figures{};
};

struct BenchCase {
  std::string name;
  std::function<BenchResult(Context&, ivec2 size)> run;
};

/// Something that a frame must have plenty of, for its time to mean much. The least in any frame is reported.
struct Workload {
  std::string figure;
  std::size_t (*count)(const FrameSnapshot& snapshot);
};

/// Whole frames, drawn as the viewer draws them, simulation included.
struct Scenario {
  std::string name;
  std::vector<std::string> arguments;  ///< KEY=VALUE, or a built-in scene
  void (*action)(World& world, float seconds) = nullptr;
  std::optional<Workload> workload{};
};

/// For a scenario's action: presses at time 0, and drags from then on.
inline void dragTo(World& world, float seconds, vec2 point, MouseButton button) {
  world.handle({.kind = seconds == 0 ? Event::Kind::Down : Event::Kind::Move, .point = point, .button = button});
}

struct BenchSuite {
  std::vector<BenchCase> cases;  ///< an effect by itself
  std::vector<Scenario> scenarios;
};

}  // namespace glowroom
