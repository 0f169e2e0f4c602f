#include "glowroom/app/bench/cases.hpp"

#include "glowroom/app/cli/options.hpp"
#include "glowroom/lightmap/bake_scheduler.hpp"
#include "glowroom/render/renderer.hpp"

namespace glowroom {
namespace {

void orbit(World& world, float seconds) {
  dragTo(world, seconds, {0.1F * std::sin(2 * seconds), 0.02F * std::sin(3 * seconds)}, MouseButton::Right);
}
void dragHour(World& world, float seconds) { world.handle(Event::set({{"outside", "hour", 18 + std::sin(seconds)}})); }
void dragNode(World& world, float seconds) {
  world.handle(Event::set({{"mug", "position", vec3(0.1F * std::sin(seconds), 0, 0)}}));
}

BenchResult run(Context& context, ivec2 size, const Scenario& scenario, Quality quality) {
  Options options;
  for (const std::string& argument : scenario.arguments) {
    isBuiltIn(argument) ? options.files.push_back(argument) : options.sets.push_back(parseAssignment(argument));
  }
  LoadReport report;
  World world(loadSetup(options, report), ratio(size.x, size.y));
  BakeScheduler light;
  Renderer renderer(context);
  std::shared_ptr<const RenderScene> drawn = world.renderScene();
  std::size_t least = std::numeric_limits<std::size_t>::max();
  const Measurement measurement = measure(context, [&](int frame) {
    if (scenario.action != nullptr) scenario.action(world, ratio(frame, 60));
    world.advanceTo(world.now() + kBenchFrameTicks);
    const FrameSnapshot snapshot(world);
    if (scenario.workload) least = std::min(least, scenario.workload->count(snapshot));
    renderer.draw(snapshot, light.latest(snapshot.renderScene),
                  {size, kShowFinal, quality, std::exchange(drawn, snapshot.renderScene) != snapshot.renderScene});
  });
  if (!scenario.workload) return {measurement};
  return {measurement, {{scenario.workload->figure, static_cast<double>(least)}}};
}

}  // namespace

std::vector<BenchCase> benchCases(Quality quality) {
  BenchSuite suite{{},
                   {{"frame-still", {}},
                    {"frame-moving", {}, orbit},
                    {"stress-mirror", {"bathroom"}},
                    {"stress-mirror-orbit", {"bathroom"}, orbit},
                    {"stress-hour", {}, dragHour},
                    {"stress-node", {}, dragNode}}};
  for (const NodeType* type : effectTypes()) type->effect->addBenchmarks(suite);
  std::stable_partition(suite.scenarios.begin(), suite.scenarios.end(),
                        [](const Scenario& one) { return one.name.starts_with("frame-"); });
  for (const Scenario& scenario : suite.scenarios) {
    suite.cases.push_back(
        {scenario.name, [=](Context& context, ivec2 size) { return run(context, size, scenario, quality); }});
  }
  return suite.cases;
}

}  // namespace glowroom
