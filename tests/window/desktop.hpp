// The real viewer on a virtual X display, driven by xdotool.
#pragma once

#include <fmt/format.h>

#include <csignal>

#include "support/child.hpp"

namespace glowroom {

class DesktopTest : public testing::Test {
 protected:
  static constexpr ivec2 kScreen{960, 540};

  DesktopTest() {
    startServer("960x540x24");
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_PICTURES_DIR"})
      setenv(name, scratch.path.c_str(), 1);
  }

  void startServer(const std::string& shape) {
    // Without -noreset, the server would forget its keyboard and resources whenever its last client left.
    server.emplace(Arguments{"Xvfb", "-displayfd", "1", "-noreset", "-fbdir", scratch.path, "-screen", "0", shape});
    if (!eventually([&] { return server->out().ends_with('\n'); })) throw std::runtime_error(server->errors());
    setenv("DISPLAY", fmt::format(":{}", std::stoi(server->out())).c_str(), 1);
  }

  void open(const Arguments& arguments) {
    launch(Arguments{PROGRAM, "--size", "960x540", "--quality", "high", "--save", scratch / "saved.toml"} + arguments);
  }

  void launch(const Arguments& command) {
    ASSERT_TRUE(eventually([&] {
      return largest(meanIn(screen(), {0, 0}, kScreen)) < 0.5F;
    })) << "all but the cursor has gone";
    viewer.emplace(command);
    ASSERT_TRUE(eventually([&] { return largest(meanIn(screen(), {0, 0}, kScreen)) > 1; })) << viewer->errors();
    if (!windowManager) xdotool("search --name glowroom windowfocus");
  }

  /// Quits, and returns the settings that the viewer saved.
  Scene close() {
    const Outcome outcome = viewer->finish(SIGTERM);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return setupOf({scratch / "saved.toml"}).scene;
  }

  void startWindowManager() {
    windowManager.emplace(Arguments{"openbox"});
    wait(1);
  }

  static std::string xdotool(const std::string& words) {
    Arguments arguments{"xdotool"};
    std::istringstream stream(words);
    for (std::string word; stream >> word;) arguments.push_back(word);
    return run(arguments).out;
  }

  /// The panels read the mouse once a frame.
  static void slowly(std::initializer_list<std::string> steps) {
    for (const std::string& step : steps) {
      xdotool(step);
      wait(0.35);
    }
  }

  static std::string moveTo(ivec2 pixel) { return fmt::format("mousemove {} {} ", pixel.x, pixel.y); }
  static ivec2 onScreen(vec2 inView) { return {0.5F * vec2(kScreen) + inView * vec2(kScreen.y, -kScreen.y)}; }

  /// Xvfb keeps its picture at the end of this file, as blue, green, red and a spare byte.
  [[nodiscard]] Image screen() const {
    const std::string file = contents(scratch / "Xvfb_screen0");
    Image image{kScreen, {}, {}};
    image.bytes.assign(file.end() - static_cast<std::ptrdiff_t>(4 * image.pixels()), file.end());
    for (std::size_t i = 0; i < image.pixels(); ++i) std::swap(image.bytes[4 * i], image.bytes[4 * i + 2]);
    return image;
  }
  [[nodiscard]] vec3 colorAt(ivec2 pixel, int reach = 1) const {
    return meanIn(screen(), pixel - reach, pixel + reach + 1);
  }

  /// The share of one core that the viewer uses over two seconds.
  [[nodiscard]] double load() const {
    const double before = viewer->cpuSeconds();
    wait(2);
    return (viewer->cpuSeconds() - before) / 2;
  }

  Scratch scratch;
  std::optional<Child> server;
  std::optional<Child> windowManager;
  std::optional<Child> viewer;
};

}  // namespace glowroom
