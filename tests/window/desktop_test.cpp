// The viewer among the things of a real desktop: displays, drivers, folders and earlier runs.
#include "window/desktop.hpp"

namespace glowroom {
namespace {

const Arguments kSmall = kBare + Arguments{"--size", "320x180", "--no-ui"};

class ViewerTest : public DesktopTest {
 protected:
  /// As the fake hardware counts them.
  [[nodiscard]] std::size_t frames() const {
    const std::string log = viewer->errors();
    std::size_t count = 0;
    for (std::size_t at = log.find("frame\n"); at != std::string::npos; at = log.find("frame\n", at + 1)) ++count;
    return count;
  }
};

TEST_F(ViewerTest, AutoQualityStaysHighWhereverTheDriverWaitsForTheDisplay) {
  for (const std::string fake : {"wait-in-swap", "wait-in-blit", "wait-at-first-touch", "slow-gpu"}) {
    launch(withFake(fake) + Arguments{PROGRAM} + kSmall);
    ASSERT_TRUE(eventually([&] { return frames() > 16; }));
    const std::string log = viewer->finish(SIGTERM).errors;
    EXPECT_THAT(log, HasSubstr("scene of 320x180"));
    EXPECT_EQ(log.find("scene of 240x135") != std::string::npos, fake == "slow-gpu") << fake;
  }
}

TEST_F(ViewerTest, FullscreenAndTheFrameRateFollowTheMonitorThatHoldsTheWindow) {
  launch(withFake("monitors") + Arguments{PROGRAM} + kSmall);
  xdotool("key F11");
  EXPECT_TRUE(eventually([&] { return viewer->errors().find("fullscreen on") != std::string::npos; }));
  EXPECT_THAT(viewer->errors(), HasSubstr("fullscreen on the second monitor"));
  const std::size_t before = frames();
  wait(1.5);
  EXPECT_LE(frames() - before, 7) << "that monitor shows three a second";
}

TEST_F(ViewerTest, TheWindowGrowsWithTheDesktopsScale) {
  startServer("2880x1620x24");
  const auto geometry = [&](int dpi, const Arguments& more) {
    run({"xrdb", "-nocpp", scratch.write("resources", fmt::format("Xft.dpi: {}\n", dpi))});
    Child shown(Arguments{PROGRAM, "--set", "study.remove=true", "--set", "display.speed=0"} + more);
    return xdotool("search --sync --onlyvisible --name glowroom getwindowgeometry");
  };
  EXPECT_THAT(geometry(192, {}), HasSubstr("2560x1440"));
  EXPECT_THAT(geometry(288, {}), HasSubstr("2880x1620")) << "as far as the screen has room";
  EXPECT_THAT(geometry(192, {"--size", "800x600"}), HasSubstr("800x600")) << "a size that is given is in pixels";
}

TEST_F(ViewerTest, AStillGoesToTheTranslatedPicturesFolder) {
  scratch.write(
      "user-dirs.dirs",
      "# XDG_PICTURES_DIR=\"$HOME\"\nXDG_MUSIC_DIR=\"$HOME/Musik\"\nXDG_PICTURES_DIR=\"$HOME/Meine Bilder\"\n");
  fs::create_directory(scratch / "Meine Bilder");
  launch(Arguments{"env", "-C", scratch.path, "-u", "XDG_PICTURES_DIR", "HOME=" + scratch.path.string(), PROGRAM} +
         kSmall);
  xdotool("key F12");
  EXPECT_TRUE(eventually([&] { return viewer->errors().find("Saved") != std::string::npos; }));
  EXPECT_TRUE(fs::exists(scratch / "Meine Bilder/glowroom-0001.png"));
}

TEST_F(ViewerTest, AFileErrorAmongTheShadersAndAGlErrorAreNotices) {
  fs::create_directories(scratch / "shaders/post");
  open(kSmall + Arguments{"--shaders", scratch / "shaders"});
  const auto says = [&](const char* text) {
    return eventually([&] { return viewer->errors().find(text) != std::string::npos; }, 10);
  };
  fs::create_symlink("bloom.frag", scratch / "shaders/post/bloom.frag");
  EXPECT_TRUE(says("bloom.frag: cannot be read"));
  fs::remove(scratch / "shaders/post/bloom.frag");
  scratch.write(
      "shaders/post/bloom.frag",
      "layout(binding = 0) uniform sampler2D a;\nlayout(binding = 0) uniform samplerCube b;  // one unit, two types\n"
      "out vec4 c;\nvoid main() { c = texture(a, vec2(0)) + texture(b, vec3(1)); }\n");
  EXPECT_TRUE(says("OpenGL error 0x0502"));
  close();
}

TEST_F(ViewerTest, AKioskDoesNotDoodleDuringAReplay) {
  // A dot, and nothing more until long after the first doodle would have begun, at 16 seconds.
  const std::string take = scratch.write(
      "take.toml", "events = [{ at = 0, down = [0, 0] }, { at = 0, up = [0, 0] }, { at = 600, zoom = 0 }]");
  open(kSmall + Arguments{take, "--kiosk", "--camera", "window", "--record", scratch / "again.toml"});
  wait(19);
  close();
  EXPECT_EQ(setupOf({scratch / "again.toml"}).events.size(), 3);
}

TEST_F(ViewerTest, WhenTheDisplayGoesAwayTheSettingsAndTheRecordingAreStillWritten) {
  open(kSmall + Arguments{"--camera", "window", "--record", scratch / "take.toml"});
  slowly({moveTo({100, 100}) + "mousedown 1", "mouseup 1"});
  ASSERT_TRUE(eventually([&] { return fs::exists(scratch / "take.toml"); }));
  slowly({"key space", "sleep 0.5"});
  server.reset();
  EXPECT_EQ(viewer->finish().status, 1);
  EXPECT_THAT(contents(scratch / "take.toml"), HasSubstr("pause = true"));
  EXPECT_THAT(contents(scratch / "saved.toml"), HasSubstr("camera = \"window\""));
}

TEST_F(ViewerTest, ADoubleClickOnDiscardDeletesOneTuning) {
  for (const char* name : {"glowroom/unsaved-1.toml", "glowroom/unsaved-2.toml"})
    scratch.write(name, "[lamp]\nglow = 2\n");
  open(kBare + Arguments{"--size", "960x540", "--quality", "low"});
  slowly({moveTo({105, 507}), "mousedown 1 sleep 0.1 mouseup 1 sleep 0.1 mousedown 1 sleep 0.1 mouseup 1"});
  EXPECT_TRUE(eventually([&] { return !fs::exists(scratch / "glowroom/unsaved-2.toml"); }, 5));
  close();
  EXPECT_TRUE(fs::exists(scratch / "glowroom/unsaved-1.toml"));
}

}  // namespace
}  // namespace glowroom
