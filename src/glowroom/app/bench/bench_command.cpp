#include "glowroom/app/bench/cases.hpp"
#include "glowroom/app/cli/commands.hpp"
#include "glowroom/app/cli/json.hpp"
#include "glowroom/core/error.hpp"
#include "glowroom/gl/device.hpp"
#include "glowroom/platform/headless.hpp"

namespace glowroom {
namespace {

JsonOutput asJson(const std::string& name, const BenchResult& result) {
  const Measurement& time = result.measurement;
  JsonOutput json{{"name", name},
                  {"ms", time.frame.median},
                  {"p95_ms", time.frame.p95},
                  {"longest_ms", time.frame.longest},
                  {"cpu_ms", time.cpuMilliseconds}};
  for (const auto& [key, value] : result.figures) json[key] = value;
  json["passes"] = JsonOutput::array();
  for (const auto& [pass, timing] : time.passes)
    json["passes"].push_back({{"name", pass}, {"ms", timing.median}, {"p95_ms", timing.p95}});
  return json;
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

void runBench(const Options& options) {
  std::vector<BenchCase> cases = benchCases(options.quality.value_or(Quality::High));
  std::erase_if(cases, [&](const BenchCase& one) { return one.name.find(options.only) == std::string::npos; });
  if (cases.empty())
    throw InputError("--only {}: no case has that in its name; try frame-, stress- or an effect's name", options.only);

  const HeadlessContext headless;
  Context context(HeadlessContext::load);
  context.device().shaders.setFolder(options.shaders);
  const std::string renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  const ivec2 size = options.size.value_or(ivec2(1920, 1080));
  if (!options.json) fmt::print("{}, {}x{}. Passes are median (95th percentile), in ms.\n", renderer, size.x, size.y);
  JsonOutput rows = JsonOutput::array();
  for (const BenchCase& one : cases) {
    const BenchResult result = one.run(context, size);
    if (const std::string error = context.device().shaders.error(); !error.empty()) throw InputError("{}", error);
    options.json ? rows.push_back(asJson(one.name, result)) : printText(one.name, result);
  }
  if (options.json) printJson({{"renderer", renderer}, {"size", {size.x, size.y}}, {"cases", rows}});
}

}  // namespace glowroom
