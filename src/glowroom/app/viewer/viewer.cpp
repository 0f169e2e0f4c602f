// The viewer's loop: input, the world's step, the picture, the panels.
#include <fmt/format.h>

#include <thread>

#include "glowroom/app/cli/commands.hpp"
#include "glowroom/app/viewer/attract_mode.hpp"
#include "glowroom/app/viewer/controls.hpp"
#include "glowroom/app/viewer/dynamic_resolution.hpp"
#include "glowroom/app/viewer/shader_prewarm.hpp"
#include "glowroom/core/interrupt.hpp"
#include "glowroom/io/picture.hpp"
#include "glowroom/lightmap/bake_scheduler.hpp"
#include "glowroom/platform/safe_file.hpp"
#include "glowroom/platform/system.hpp"
#include "glowroom/render/readback.hpp"
#include "glowroom/render/renderer.hpp"
#include "glowroom/ui/gui.hpp"

namespace glowroom {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr double kPollSeconds = 0.2;
constexpr double kMaxStep = 0.5;    // after a sleep, time goes on from where it was
constexpr int kSettlingFrames = 3;  // that ImGui needs after any input

std::vector<fs::path> shaderFiles(const std::string& folder) {
  std::vector<fs::path> files{folder};  // folders too, which change when a file appears
  std::error_code gone;
  for (fs::recursive_directory_iterator entry(folder, gone); !gone && entry != end(entry); entry.increment(gone))
    files.push_back(*entry);
  return files;
}

/// Under the first name that is free.
std::string saveStill(const Image& image) {
  const std::string png = encodePng(image);
  for (int number = 1;; ++number) {
    const fs::path path = picturesFolder() / fmt::format("glowroom-{:04}.png", number);
    if (!fs::exists(fs::symlink_status(path)) && PendingFile(path, IfExists::Keep).writeAndCommit(png).written) {
      return path.string();
    }
  }
}

class Viewer {
 public:
  Viewer(const Options& options, Session& session, BakeScheduler& light)
      : options_(options),
        session_(session),
        light_(light),
        window_(options.sizeOrDefault(), !options.size),
        context_(Window::load),
        renderer_(context_),
        gui_(window_.handle(), window_.scale()),
        controls_(window_, session_, panels_, options),
        shaderWatch_(shaderFiles(options.shaders)) {
    status_.show = options.show;
    status_.quality = options.quality.value_or(Quality::Auto);
    for (const char* folder : {"scenes", "presets"})
      std::ranges::copy(builtInNames(folder), std::back_inserter(status_.builtInPresets));
    device().shaders.setFolder(options.shaders);
    device().timers.setEnabled(true);
  }

  void run() {
    auto last = Clock::now();
    while (!interrupted && !controls_.quitAsked() && !(window_.closeRequested() && !options_.kiosk)) {
      const bool idle = window_.minimised() || !needsFrame();
      const std::vector<Input> inputs = window_.poll(idle ? kPollSeconds : 0);
      const auto start = Clock::now();
      const double elapsed = Seconds(start - std::exchange(last, start)).count();
      session_.update(idle ? 0 : std::min(elapsed, kMaxStep), Gui::editing());
      takeInput(inputs, idle ? 0 : std::min(elapsed, kMaxStep));
      if (Seconds(start - lastPolled_).count() >= 0.9 * kPollSeconds) session_.notices().attempt([&] { poll(); });
      // A move that has just ended still needs its last frame.
      if (window_.minimised() || (idle && !needsFrame())) continue;

      drawFrame(idle ? 0 : elapsed);
      if (std::exchange(firstFrame_, false)) prewarmIfCold(start);
      // Also where there is no vsync to hold it back.
      std::this_thread::sleep_until(start + Seconds(1 / options_.fps.value_or(1.1 * refreshRate_)));
    }
    if (still_.valid()) collectStill();
  }

 private:
  gl::Device& device() { return context_.device(); }

  [[nodiscard]] bool needsFrame() const {
    return pendingFrames_ > 0 || session_.world().animating() || session_.loading() || light_.busy() ||
           drawnRevision_ != session_.world().revision();
  }

  void takeInput(const std::vector<Input>& inputs, double elapsed) {
    const ivec2 pixels = glm::max(window_.pixels(), 1);
    session_.world().setAspect(ratio(pixels.x, pixels.y));
    if (!inputs.empty()) pendingFrames_ = kSettlingFrames;
    if (options_.kiosk) {
      // A replay counts as someone being there.
      const bool alone =
          !controls_.pressing() && session_.world().pending().empty() &&
          std::ranges::all_of(inputs, [](const Input& input) { return input.kind >= Input::Kind::Drop; });
      for (const Event& event : alone ? attractMode_.advance(session_.world(), elapsed) : attractMode_.interrupt())
        session_.send(event);
    }
    for (const Input& input : inputs) {
      if (input.kind == Input::Kind::KeyDown) gui_.keyPressed(input.code, input.control);
      if (const auto command = controls_.take(input)) run(*command);
    }
  }

  /// A slow first frame means that the driver had none of the shaders yet. Software has no core to spare for them.
  void prewarmIfCold(Clock::time_point frameStart) {
    constexpr double kColdSeconds = 0.35;
    if (device().software) return;
    glFinish();
    if (Seconds(Clock::now() - frameStart).count() < kColdSeconds) return;
    try {
      prewarm_.emplace(*session_.world().renderScene());
    } catch (const std::runtime_error& error) {
      fmt::print(stderr, "glowroom: shaders will be compiled as they are needed: {}\n", error.what());
    }
  }

  void poll() {
    lastPolled_ = Clock::now();
    refreshRate_ = window_.refreshRate();  // the window may have moved to another monitor
    session_.poll();
    session_.notices().attempt(gl::throwOnError);
    if (prewarm_ && prewarm_->done()) {
      prewarm_.reset();
      returnFreeMemory();
    }
    if (shaderWatch_.changed()) {
      shaderWatch_ = FileWatch(shaderFiles(options_.shaders));
      device().shaders.reload();
      if (const std::string error = device().shaders.error(); !error.empty())
        fmt::print(stderr, "glowroom: {}\n", error);
      pendingFrames_ = kSettlingFrames;
    }
    if (still_.valid() && still_.wait_for(Seconds(0)) == std::future_status::ready) collectStill();
    const std::pair shown(status_.notices.size(), status_.offer.has_value());
    describe();
    if (shown != std::pair(status_.notices.size(), status_.offer.has_value())) pendingFrames_ = kSettlingFrames;
  }

  void describe() {
    session_.describe(status_);
    if (const std::string error = device().shaders.error(); !error.empty()) status_.notices.push_back({error, true});
    if (!controls_.panelsShown()) status_.offer.reset();
  }

  void run(const Command& command) {
    if (command.kind == Command::Kind::SetShow) status_.show = command.text;
    if (command.kind == Command::Kind::SetQuality) status_.quality = static_cast<Quality>(command.number);
    if (command.kind == Command::Kind::Still)
      session_.notices().attempt([&] { takeStill(command.text.empty() ? window_.pixels() : parseSize(command.text)); });
    session_.run(command);
  }

  void takeStill(ivec2 size) {
    if (still_.valid()) collectStill();
    World world = session_.world();
    world.setAspect(ratio(size.x, size.y));
    Renderer renderer(context_);
    Image image = Readback::now(
        renderer.draw(FrameSnapshot(world), light_.finished(world.renderScene()), {size, status_.show, Quality::High}));
    throwIfInterrupted();  // its light would be unfinished
    still_ = std::async(std::launch::async, saveStill, std::move(image));
  }

  void collectStill() {
    session_.notices().attempt([&] { session_.notices().add("Saved " + still_.get()); });
  }

  /// Software cannot hold a display's rate at any level, and there a sharp picture at a fair rate is the better trade.
  double frameBudget() { return 1 / std::min(options_.fps.value_or(1e3), device().software ? 12 : refreshRate_); }

  /// Mesa under X11 (DRI3) waits for the display not in the swap, but when the next back buffer is first touched.
  /// Clearing one pixel of it now keeps that wait from being timed as work.
  static void waitForBackBuffer() {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
  }

  void drawFrame(double elapsed) {
    const World& world = session_.world();
    const ivec2 size = window_.pixels();
    // A frame that redraws the room costs more, and motion hides a lower level, so each kind has its own.
    const bool editing = Gui::editing() && world.renderScene() != sceneBeforeEdit_;
    if (!editing) sceneBeforeEdit_ = world.renderScene();
    const bool moving = world.camera().moving() || editing;
    DynamicResolution& resolution = moving ? movingResolution_ : stillResolution_;
    status_.qualityInUse =
        status_.quality != Quality::Auto ? status_.quality : std::min(resolution.quality(), stillResolution_.quality());

    waitForBackBuffer();
    const auto start = Clock::now();
    const gl::Target& picture = renderer_.draw(FrameSnapshot(world), light_.latest(world.renderScene()),
                                               {size, status_.show, status_.qualityInUse, editing});
    device().timers.endFrame();
    drawnRevision_ = world.revision();
    // The clock stops before the window is touched. In software, the processor's share is all of the work.
    device().software ? glFinish() : glFlush();
    const double cpuSeconds = Seconds(Clock::now() - start).count();

    glDisable(GL_SCISSOR_TEST);
    glBlitNamedFramebuffer(picture.framebuffer().id(), 0, 0, 0, size.x, size.y, 0, 0, size.x, size.y,
                           GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    drawPanels();
    window_.present();
    pendingFrames_ = std::max(pendingFrames_ - 1, 0);

    double gpuSeconds = 0;
    status_.passMilliseconds.clear();
    for (const gl::PassTime& pass : device().timers.latest()) {
      status_.passMilliseconds.emplace_back(pass.name, pass.milliseconds);
      gpuSeconds += pass.milliseconds / 1000;
    }
    if (elapsed == 0) return;
    status_.frameMilliseconds +=
        (status_.frameMilliseconds == 0 ? 1 : 0.15) * (1000 * elapsed - status_.frameMilliseconds);
    if (moving == renderer_.redrewRoom() && !light_.busy() && !session_.loading())
      resolution.report(std::max(cpuSeconds, gpuSeconds), 0.9 * frameBudget(), elapsed);
  }

  void drawPanels() {
    describe();
    gui_.beginFrame(window_.scale());
    PanelFrame frame{session_.world(), session_.defaults(), status_};
    if (controls_.panelsShown()) panels_.draw(frame);
    panels_.drawNotices(frame);
    controls_.showPointer();
    Gui::endFrame();
    if (!frame.events.empty() || !frame.commands.empty()) pendingFrames_ = kSettlingFrames;
    for (Event& event : frame.events) session_.send(std::move(event));
    for (const Command& command : frame.commands) run(command);
  }

  const Options& options_;
  Session& session_;
  BakeScheduler& light_;
  Window window_;
  Context context_;
  Renderer renderer_;
  Gui gui_;
  Panels panels_;
  Controls controls_;
  FileWatch shaderWatch_;
  ViewerStatus status_;
  AttractMode attractMode_;
  DynamicResolution stillResolution_;
  DynamicResolution movingResolution_;
  std::optional<ShaderPrewarm> prewarm_;
  bool firstFrame_ = true;
  double refreshRate_ = window_.refreshRate();
  std::future<std::string> still_;
  std::shared_ptr<const RenderScene> sceneBeforeEdit_;
  int drawnRevision_ = 0;
  int pendingFrames_ = kSettlingFrames;
  Clock::time_point lastPolled_;
};

}  // namespace

void runViewer(const Options& options) {
  catchSignals();
  const ivec2 size = options.sizeOrDefault();
  Session session(options, ratio(size.x, size.y));
  BakeScheduler light;
  // The light bakes while the window opens.
  auto firstBake = std::async(std::launch::async,
                              [&light, renderScene = session.world().renderScene()] { light.finished(renderScene); });
  Viewer viewer(options, session, light);
  firstBake.get();
  const OnExit lostDisplay([&] { session.notices().attempt([&] { session.close(); }); });
  try {
    viewer.run();
  } catch (...) {
    session.close();
    throw;
  }
  session.close();
}

}  // namespace glowroom
