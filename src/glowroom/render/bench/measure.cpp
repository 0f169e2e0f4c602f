#include "glowroom/render/bench/measure.hpp"

#include <chrono>

#include "glowroom/gl/device.hpp"

namespace glowroom {
namespace {

using Clock = std::chrono::steady_clock;

double millisecondsSince(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

Timing summarise(std::vector<double> samples) {
  std::ranges::sort(samples);
  return {samples[samples.size() / 2], samples[samples.size() * 95 / 100], samples.back()};
}

}  // namespace

Measurement measure(Context& context, const std::function<void(int)>& drawFrame) {
  gl::Timers& timers = context.device().timers;
  int frame = 0;
  std::vector<double> cpu;
  const auto issue = [&](int frames) {
    for (int i = 0; i < frames; ++i) {
      const auto start = Clock::now();
      drawFrame(frame++);
      timers.endFrame();
      glFlush();
      cpu.push_back(millisecondsSince(start));
    }
    return glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
  };
  const auto await = [](GLsync fence) {
    glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, GL_TIMEOUT_IGNORED);
    glDeleteSync(fence);
  };
  // As in the viewer, the CPU issues a batch while the GPU draws the one before. Returns each batch's time a frame.
  const auto play = [&](int frames, double milliseconds, const std::function<void()>& afterEach) {
    std::vector<double> samples;
    GLsync fence = issue(frames);
    await(std::exchange(fence, issue(frames)));
    const auto start = Clock::now();
    for (auto last = start; samples.size() < 3 || millisecondsSince(start) < milliseconds; last = Clock::now()) {
      await(std::exchange(fence, issue(frames)));
      samples.push_back(millisecondsSince(last) / frames);
      afterEach();
    }
    await(fence);
    return samples;
  };

  // This also compiles shaders and fills caches. Frames too short to time one by one go in batches.
  const double rough = summarise(play(1, 150, [] {})).median;
  const int frames = std::clamp(static_cast<int>(2 / rough), 1, 16);
  cpu.clear();
  const std::vector<double> samples = play(frames, rough < 10 ? 800 : 1500, [] {});
  Measurement result{summarise(samples), summarise(cpu).median, {}};

  // Timer queries cost time themselves, so the passes get frames of their own.
  std::map<std::string, std::vector<double>> passes;
  timers.setEnabled(true);
  play(frames, 800, [&] {
    for (const gl::PassTime& pass : timers.latest()) passes[std::string(pass.name)].push_back(pass.milliseconds);
  });
  timers.setEnabled(false);
  for (const auto& [name, times] : passes) result.passes[name] = summarise(times);
  return result;
}

}  // namespace glowroom
