#include <fmt/format.h>

#include <chrono>

#include "glowroom/app/bench.hpp"
#include "glowroom/app/commands.hpp"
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
  return {samples[samples.size() / 2], samples[samples.size() * 95 / 100]};
}

std::string asJson(const std::string& name, const BenchResult& result) {
  const Measurement& time = result.measurement;
  std::string text = fmt::format(R"(  {{"name": "{}", "ms": {:.4f}, "p95_ms": {:.4f}, "cpu_ms": {:.4f})", name,
                                 time.frame.median, time.frame.p95, time.cpuMilliseconds);
  for (const auto& [key, value] : result.figures) text += fmt::format(R"(, "{}": {:.4f})", key, value);
  std::vector<std::string> passes;
  for (const auto& [pass, timing] : time.passes)
    passes.push_back(
        fmt::format(R"({{"name": "{}", "ms": {:.4f}, "p95_ms": {:.4f}}})", pass, timing.median, timing.p95));
  return fmt::format(R"({}, "passes": [{}]}})", text, fmt::join(passes, ", "));
}

void printText(const std::string& name, const BenchResult& result) {
  const Measurement& time = result.measurement;
  fmt::print("{:<20} {:8.3f} ms   p95 {:.3f}   cpu {:.3f}", name, time.frame.median, time.frame.p95,
             time.cpuMilliseconds);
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
  const auto batch = [&](int frames) {
    const auto start = Clock::now();
    for (int i = 0; i < frames; ++i) {
      drawFrame(frame++);
      timers.endFrame();
      glFlush();
      if (i == 0) cpu.push_back(millisecondsSince(start));  // later frames may wait for the GPU
    }
    glFinish();
    return millisecondsSince(start) / frames;
  };
  const auto repeat = [](double milliseconds, const auto& action) {
    const auto start = Clock::now();
    for (int round = 0; round < 3 || (round < 200 && millisecondsSince(start) < milliseconds); ++round) action();
  };

  batch(1);  // compiles shaders and fills caches
  const int frames = std::clamp(static_cast<int>(20 / batch(1)), 1, 24);
  if (frames > 1) repeat(150, [&] { batch(frames); });
  cpu.clear();
  std::vector<double> samples;
  repeat(frames > 1 ? 500 : 1500, [&] { samples.push_back(batch(frames)); });
  Measurement result{summarise(samples), summarise(cpu).median, {}};

  // Timer queries cost time themselves, so the passes get frames of their own.
  std::map<std::string, std::vector<double>> passes;
  timers.setEnabled(true);
  repeat(200, [&] {
    batch(frames);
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
