#include <chrono>
#include <future>

#include "glowroom/app/cli/commands.hpp"
#include "glowroom/core/error.hpp"
#include "glowroom/core/interrupt.hpp"
#include "glowroom/core/limits.hpp"
#include "glowroom/io/saving.hpp"
#include "glowroom/io/video.hpp"
#include "glowroom/lightmap/bake_scheduler.hpp"
#include "glowroom/platform/headless.hpp"
#include "glowroom/platform/system.hpp"
#include "glowroom/render/readback.hpp"
#include "glowroom/render/renderer.hpp"
#include "glowroom/world/loop.hpp"

namespace glowroom {
namespace {

/// A bar on a terminal; elsewhere a line now and then.
class Progress {
 public:
  explicit Progress(int total) : total_(total) {}

  void show(int done) {
    constexpr int kWidth = 24;
    const double seconds = std::chrono::duration<double>(Clock::now() - start_).count();
    if (total_ == 1 || (done < total_ && seconds < nextSeconds_)) return;
    const bool terminal = errorsGoToTerminal();
    nextSeconds_ = seconds + (terminal ? 0.2 : 5);
    const auto left = static_cast<int>(std::ceil(seconds / done * (total_ - done)));
    fmt::print(stderr, "[{:<{}}] frame {} of {}, {}:{:02} left {}", std::string(kWidth * done / total_, '#'), kWidth,
               done, total_, left / 60, left % 60, terminal && done < total_ ? '\r' : '\n');
  }

 private:
  using Clock = std::chrono::steady_clock;
  int total_;
  Clock::time_point start_ = Clock::now();
  double nextSeconds_ = 0.5;
};

ivec2 outputSize(const Options& options, OutputKind kind) {
  const ivec2 size = options.sizeOrDefault();
  const ivec2 even = glm::max(size / 2 * 2, 2);
  if (even == size || (kind != OutputKind::Mp4 && kind != OutputKind::WebM)) return size;
  fmt::print(stderr, "glowroom: video needs an even size, so it will be {}x{}\n", even.x, even.y);
  return even;
}

double videoSeconds(const Options& options, const Setup& setup) {
  constexpr double kUsual = 10;
  Ticks lastEvent = 0;
  for (const Event& event : setup.events) lastEvent = std::max(lastEvent, event.at);
  const double replay = toSeconds(lastEvent - options.startTime(setup.events)) + 1;
  return options.duration.value_or(!setup.events.empty() && replay > 1 ? std::min(replay, limits::kVideoSeconds)
                                                                       : kUsual);
}

int frameCount(const Options& options, OutputKind kind, const Setup& setup, double fps) {
  if (kind == OutputKind::Gif && fps > 50) throw InputError("--fps must be at most 50 for a GIF");
  if (kind != OutputKind::Still) return std::max(static_cast<int>(std::lround(videoSeconds(options, setup) * fps)), 1);
  if (options.duration || options.loop) {
    throw InputError("{} holds one picture; for {}, give a video or a name such as frames-%04d.png", options.output,
                     options.duration ? "--duration" : "--loop");
  }
  return 1;
}

}  // namespace

void runRender(const Options& options) {
  catchSignals();
  const OutputKind kind = outputKindOf(options.output);
  LoadReport report;
  Setup setup = loadSetup(options, report);
  const double fps = options.fps.value_or(kind == OutputKind::Gif ? 25 : 30);
  const int frames = frameCount(options, kind, setup, fps);
  const Ticks start = options.startTime(setup.events);
  const RenderOptions picture{outputSize(options, kind), options.show, options.quality.value_or(Quality::High)};
  const std::unique_ptr<FrameSink> sink = FrameSink::open({options.output, picture.size, fps, frames, report.inputs});

  World world(std::move(setup), ratio(picture.size.x, picture.size.y));
  BakeScheduler light;
  auto firstBake =
      std::async(std::launch::async, [&light, renderScene = world.renderScene()] { light.finished(renderScene); });
  const HeadlessContext headless;
  Context context(HeadlessContext::load);
  context.device().shaders.setFolder(options.shaders);
  Renderer renderer(context);
  world.advanceTo(start);
  std::optional<Loop> loop;
  if (options.loop && frames > 1) loop.emplace(world, toTicks(frames / fps));
  firstBake.get();

  // The GPU draws a frame while the one before is read back and the one before that is encoded.
  Readback readback;
  Progress progress(frames);
  for (int frame = 0; frame < frames && !interrupted; ++frame) {
    const Ticks offset = toTicks(frame / fps);
    if (!loop) world.advanceTo(start + offset);
    const FrameSnapshot snapshot = loop ? loop->at(offset) : FrameSnapshot(world);
    readback.request(renderer.draw(snapshot, light.finished(snapshot.renderScene), picture));
    if (const std::string error = context.device().shaders.error(); !error.empty()) throw InputError("{}", error);
    if (frame > 0 && !interrupted) sink->add(readback.take());
    progress.show(frame + 1);
  }
  if (!options.save.empty()) {
    const auto notice = SettingsWriter().write(options.save, (loop ? loop->world() : world).settings());
    if (notice) fmt::print(stderr, "glowroom: {}\n", *notice);
  }
  throwIfInterrupted();
  sink->add(readback.take());
  sink->finish();
}

}  // namespace glowroom
