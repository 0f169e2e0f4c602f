#include <fmt/ranges.h>

#include <chrono>

#include "glowroom/app/bench/bench.hpp"
#include "glowroom/app/cli/commands.hpp"
#include "glowroom/core/error.hpp"
#include "glowroom/gl/device.hpp"
#include "glowroom/platform/headless.hpp"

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

std::string asJson(const std::string& name, const BenchResult& result) {
  const Measurement& time = result.measurement;
  std::string text =
      fmt::format(R"(  {{"name": "{}", "ms": {:.4f}, "p95_ms": {:.4f}, "longest_ms": {:.4f}, "cpu_ms": {:.4f})", name,
                  time.frame.median, time.frame.p95, time.frame.longest, time.cpuMilliseconds);
  for (const auto& [key, value] : result.figures) text += fmt::format(R"(, "{}": {:.4f})", key, value);
  std::vector<std::string> passes;
  for (const auto& [pass, timing] : time.passes)
    passes.push_back(
        fmt::format(R"({{"name": "{}", "ms": {:.4f}, "p95_ms": {:.4f}}})", pass, timing.median, timing.p95));
  return fmt::format(R"({}, "passes": [{}]}})", text, fmt::join(passes, ", "));
}

void printText(const std::string& name, const BenchResult& result) {
  const Measurement& time = result.measurement;
  fmt::print("{:<20} {:8.3f} ms   p95 {:.3f}   longest {:.3f}   cpu {:.3f}", name, time.frame.median, time.frame.p95,
             time.frame.longest, time.cpuMilliseconds);
  for (const auto& [key, value] : result.figures) fmt::print("   {} {:.4g}", key, value);
  fmt::print("\n   ");
  for (const auto& [pass, timing] : time.passes) fmt::print(" {} {:.3f} ({:.3f})", pass, timing.median, timing.p95);
  fmt::print("\n");
  std::fflush(stdout);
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

void runBench(const Options& options) {
  std::vector<BenchCase> cases = effectCases();
  std::ranges::move(frameCases(options.quality.value_or(Quality::High)), std::back_inserter(cases));
  std::erase_if(cases, [&](const BenchCase& one) { return one.name.find(options.only) == std::string::npos; });
  if (cases.empty())
    throw InputError("--only {}: no case has that in its name; try lamp-, steam-, frame- or stress-", options.only);

  const HeadlessContext headless;
  Context context(HeadlessContext::load);
  context.device().shaders.setFolder(options.shaders);
  const std::string renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  const ivec2 size = options.size.value_or(ivec2(1920, 1080));
  if (!options.json) fmt::print("{}, {}x{}. Passes are median (95th percentile), in ms.\n", renderer, size.x, size.y);
  std::vector<std::string> rows;
  for (const BenchCase& one : cases) {
    const BenchResult result = one.run(context, size);
    if (const std::string error = context.device().shaders.error(); !error.empty()) throw InputError("{}", error);
    options.json ? rows.push_back(asJson(one.name, result)) : printText(one.name, result);
  }
  if (options.json)
    fmt::print("{{\"renderer\": {}, \"size\": [{}, {}], \"cases\": [\n{}\n]}}\n", formatValue(renderer), size.x, size.y,
               fmt::join(rows, ",\n"));
}

}  // namespace glowroom
