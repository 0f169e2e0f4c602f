// Whole frames, drawn as the viewer draws them, simulation included.
#include <fmt/format.h>

#include "glowroom/app/bench/bench.hpp"
#include "glowroom/render/renderer.hpp"
#include "glowroom/scene/bake_scheduler.hpp"

namespace glowroom {
namespace {

using Action = void (*)(World& world, float seconds);

struct Scenario {
  std::string name;
  std::vector<std::string> arguments;  ///< KEY=VALUE, or a built-in scene
  Action action = nullptr;
};

void dragTo(World& world, float seconds, vec2 point, MouseButton button) {
  world.handle({.kind = seconds == 0 ? Event::Kind::Down : Event::Kind::Move, .point = point, .button = button});
}

void orbit(World& world, float seconds) {
  dragTo(world, seconds, {0.1F * std::sin(2 * seconds), 0.02F * std::sin(3 * seconds)}, MouseButton::Right);
}
void wipe(World& world, float seconds) {
  dragTo(world, seconds, {0.6F * std::sin(0.5F * seconds), 0.05F * std::sin(3 * seconds)}, MouseButton::Left);
}
void dragSlider(World& world, float seconds) {
  world.handle(Event::set({{"lamp", "smoothness", 0.013F + 0.005F * std::sin(3 * seconds)}}));
}
void dragHour(World& world, float seconds) { world.handle(Event::set({{"outside", "hour", 18 + std::sin(seconds)}})); }
void dragNode(World& world, float seconds) {
  world.handle(Event::set({{"mug", "position", vec3(0.1F * std::sin(seconds), 0, 0)}}));
}

std::vector<std::string> lampFrom(float pitch, float distance) {
  return {"probe.type=camera",
          "probe.parent=lamp",
          "probe.target=[0, 0.26, 0]",
          fmt::format("probe.pitch={}", pitch),
          fmt::format("probe.distance={}", distance),
          "display.camera=probe"};
}

std::vector<std::string> eightLamps() {
  std::vector<std::string> sets;
  for (int i = 1; i < 8; ++i) {
    sets.push_back(fmt::format("lamp{}.type=lava_lamp", i));
    sets.push_back(fmt::format("lamp{}.position=[{}, 0.75, {}]", i, -0.82 + 0.12 * i, i % 2 == 0 ? 0.14 : 0.36));
  }
  return sets;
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
  double fewestDrops = kFar;
  const Measurement measurement = measure(context, [&](int frame) {
    if (scenario.action != nullptr) scenario.action(world, ratio(frame, 60));
    world.advanceTo(world.now() + kTicksPerSecond / 60);
    const FrameSnapshot snapshot(world);
    fewestDrops = std::min(fewestDrops, static_cast<double>(snapshot.panes.front().drops.size()));
    renderer.draw(snapshot, light.latest(snapshot.renderScene),
                  {size, Show::Final, quality, std::exchange(drawn, snapshot.renderScene) != snapshot.renderScene});
  });
  return {measurement, {{"fewest_drops", fewestDrops}}};
}

}  // namespace

std::vector<BenchCase> frameCases(Quality quality) {
  const std::vector<Scenario> scenarios{
      {"frame-still", {}},
      {"frame-moving", {}, orbit},
      {"frame-lamp", {"display.camera=lamp"}},
      {"frame-window", {"display.camera=window", "window.growth=2"}, wipe},
      {"stress-blobs", {"display.camera=lamp", "lamp.blobs=1024"}},
      {"stress-drops",
       {"display.camera=window", "window.growth=2", "window.max_drops=8500", "window.drop_size=0.003"},
       wipe},
      {"stress-blend", {"display.camera=lamp", "lamp.blobs=64", "lamp.smoothness=0.06", "display.seed=5"}},
      {"stress-above", lampFrom(70, 0.45F)},
      {"stress-near", lampFrom(5, 0.13F)},
      {"stress-eight", eightLamps()},
      {"stress-mirror", {"bathroom"}},
      {"stress-mirror-orbit", {"bathroom"}, orbit},
      {"stress-slider", {}, dragSlider},
      {"stress-hour", {}, dragHour},
      {"stress-node", {}, dragNode},
  };
  std::vector<BenchCase> cases;
  cases.reserve(scenarios.size());
  for (const Scenario& scenario : scenarios) {
    cases.push_back(
        {scenario.name, [=](Context& context, ivec2 size) { return run(context, size, scenario, quality); }});
  }
  return cases;
}

}  // namespace glowroom
