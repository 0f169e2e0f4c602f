#include "glowroom/nodes/lamp/lamp_bench.hpp"

#include <fmt/format.h>

#include "glowroom/effects/lamp_effect.hpp"
#include "glowroom/gl/device.hpp"
#include "glowroom/render/bench/canvas.hpp"

namespace glowroom {
namespace {

BenchResult lampCase(Context& context, ivec2 size, int spheres) {
  LampParams params;
  params.look = Look::Classic;
  params.motion = Motion::Keyframed;
  params.blobs = spheres;
  params.blobSize = 0.055F * Vessel::kHeight;
  params.sizeVariety = 0;
  params.smoothness = 0.9F * params.blobSize;
  const Canvas canvas(size, Vessel(params).bounds().centre(), 0.5F * Vessel::kHeight / Canvas::kHalfHeight,
                      context.device().sceneFormat());
  LampEffect effect(context);
  const auto lampWith = [&](Tracer tracer) {
    params.tracer = tracer;
    return Lamp(params);
  };
  const auto time = [&](Lamp lamp) {
    return measure(context, [&](int) {
      lamp.advance(kBenchFrameTicks);
      effect.draw(canvas.frame, lamp.pose(), mat4(1));
    });
  };
  const auto picture = [&](Lamp lamp) {
    lamp.advance(7 * kTicksPerSecond);
    canvas.color.clear(vec4(0));
    effect.draw(canvas.frame, lamp.pose(), mat4(1));
    return readPixels(canvas.frame);
  };

  const std::vector<vec4> exact = picture(lampWith(Tracer::Exact));
  const std::vector<vec4> fast = picture(lampWith(Tracer::Fast));
  double bottle = 1e-9;
  double wrong = 0;
  for (std::size_t i = 0; i < exact.size(); ++i) {
    bottle += largest(exact[i]) > 0 ? 1 : 0;
    wrong += largest(glm::abs(toLevels(exact[i]) - toLevels(fast[i]))) > 8 ? 1 : 0;
  }
  const Measurement ours = time(lampWith(Tracer::Fast));
  const double baseline = time(lampWith(Tracer::Plain)).frame.median;
  return {ours,
          {{"baseline_ms", baseline},
           {"speedup", baseline / ours.frame.median},
           {"pixels_off_percent", 100 * wrong / bottle}}};
}

void dragSlider(World& world, float seconds) {
  world.handle(Event::set({{"lamp", "smoothness", 0.013F + 0.005F * std::sin(3 * seconds)}}));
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

}  // namespace

void addLampBenchmarks(BenchSuite& suite) {
  for (const int spheres : {16, 64, 256}) {
    suite.cases.push_back({"lamp-" + std::to_string(spheres),
                           [=](Context& context, ivec2 size) { return lampCase(context, size, spheres); }});
  }
  suite.scenarios.insert(
      suite.scenarios.end(),
      {
          {"frame-lamp", {"display.camera=lamp"}},
          {"stress-blobs", {"display.camera=lamp", "lamp.blobs=1024"}},
          {"stress-blend", {"display.camera=lamp", "lamp.blobs=64", "lamp.smoothness=0.06", "display.seed=5"}},
          {"stress-above", lampFrom(70, 0.45F)},
          {"stress-near", lampFrom(5, 0.13F)},
          {"stress-eight", eightLamps()},
          {"stress-slider", {}, dragSlider},
      });
}

}  // namespace glowroom
