#include "glowroom/nodes/steam/steam_bench.hpp"

#include "common/source.h"
#include "glowroom/core/error.hpp"
#include "glowroom/effects/steam_effect.hpp"
#include "glowroom/gl/device.hpp"
#include "glowroom/render/bench/canvas.hpp"

namespace glowroom {
namespace {

/// Blocks with hard edges, and points far brighter than white, which show up any short cut in a blur.
std::vector<vec4> testScene(ivec2 size) {
  std::vector<vec4> pixels;
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const float block = square(unitFloat(hash(x / 97, y / 61)));
      pixels.emplace_back(hash(x / 2, y / 2) % 3000 == 0 ? vec3(40, 25, 10) : block * vec3(0.3F, 0.4F, 0.7F), 1);
    }
  }
  return pixels;
}

/// The floor for a post-process: one pass from the scene to a texture like it.
double copyMilliseconds(Context& context, const Frame& frame) {
  gl::Device& device = context.device();
  gl::Target copy("copy");
  copy.ensure(device.sceneFormat(), frame.size);
  const auto draw = [&](int) {
    device.beginPass(copy);
    device.use("common/upsample.frag");
    device.bind(glsl::blur::uSource, frame.color);
    device.drawScreen();
  };
  return measure(context, draw).frame.median;
}

BenchResult steamCase(Context& context, ivec2 size, float sigma) {
  const Canvas canvas(size, vec3(0), 1, context.device().sceneFormat());
  const std::vector<vec4> scene = testScene(size);
  PaneParams params;
  params.look = Look::Classic;
  params.size = 2.002F * Canvas::kHalfHeight * vec2(ratio(size.x, size.y), 1);
  params.blur = glm::degrees(std::atan(sigma * canvas.frame.pixelAngle()));
  if (params.blur > findParam(kPaneParams, "blur")->range.max) {
    throw InputError("--size: a blur of {} pixels needs a taller picture", sigma);
  }
  params.growth = 1.6F;
  params.lightness = 0.05F;
  SteamEffect effect(context);

  const auto run = [&](BlurMethod method, std::vector<vec4>& picture) {
    params.blurMethod = method;
    Pane pane(params);
    canvas.color.upload(GL_RGBA, GL_FLOAT, scene.data());
    effect.draw(canvas.frame, pane.pose(), mat4(1));
    picture = readPixels(canvas.frame);
    // Each frame steams up the one before, so the scene is never the same twice.
    return measure(context, [&](int frame) {
      pane.advance(kBenchFrameTicks);
      pane.wipeTo(0.2F * vec2(std::sin(0.031 * frame), std::sin(0.047 * frame)));
      effect.draw(canvas.frame, pane.pose(), mat4(1));
    });
  };
  std::vector<vec4> fast;
  std::vector<vec4> full;
  const Measurement ours = run(BlurMethod::Reduced, fast);
  const double baseline = run(BlurMethod::Full, full).frame.median;
  const double copy = copyMilliseconds(context, canvas.frame);

  double error = 1e-9;
  for (std::size_t i = 0; i < fast.size(); ++i)
    error += square(glm::distance(toLevels(fast[i]), toLevels(full[i]))) / 3;
  const double psnr = 10 * std::log10(255.0 * 255.0 * static_cast<double>(fast.size()) / error);
  return {ours,
          {{"baseline_ms", baseline},
           {"speedup", baseline / ours.frame.median},
           {"copy_ms", copy},
           {"copies", ours.frame.median / copy},
           {"psnr_db", psnr}}};
}

void wipe(World& world, float seconds) {
  dragTo(world, seconds, {0.6F * std::sin(0.5F * seconds), 0.05F * std::sin(3 * seconds)}, MouseButton::Left);
}

std::size_t countDrops(const FrameSnapshot& snapshot) {
  std::size_t drops = 0;
  for (const PosedEffect& effect : snapshot.effects) {
    if (const auto* pane = std::any_cast<PanePose>(&effect.pose)) drops += pane->drops.size();
  }
  return drops;
}

}  // namespace

void addSteamBenchmarks(BenchSuite& suite) {
  for (const int sigma : {16, 32}) {
    suite.cases.push_back({"steam-" + std::to_string(sigma), [=](Context& context, ivec2 size) {
                             return steamCase(context, size, static_cast<float>(sigma));
                           }});
  }
  const Workload drops{"fewest_drops", countDrops};
  suite.scenarios.push_back({"frame-window", {"display.camera=window", "window.growth=2"}, wipe, drops});
  suite.scenarios.push_back(
      {"stress-drops",
       {"display.camera=window", "window.growth=2", "window.max_drops=8500", "window.drop_size=0.003"},
       wipe,
       drops});
}

}  // namespace glowroom
