#include "window/desktop.hpp"

namespace glowroom {
namespace {

// Places in the panel, at scale 1.
constexpr ivec2 kSearchField{730, 33};
constexpr ivec2 kGlowSlider{820, 215};

/// The mask of a pane that fills the window exactly, held still.
const Arguments kMaskView{"--show", "mask",           "--camera", "window", "--set", "window.size=[0.96, 0.54]",
                          "--set",  "display.speed=0"};

TEST_F(DesktopTest, WipingClickingAndSlidingChangeThePixels) {
  open({"--set", "window.growth=2", "--set", "window.refog_seconds=600", "--set", "lamp.speed=0", "--set",
        "window.lightness=1"});
  const World world = worldOf();
  const ivec2 glass{520, 60};
  const float foggy = colorAt(glass).r;
  xdotool(moveTo(glass - ivec2(60, 0)) + "mousedown 1 " + moveTo(glass + ivec2(60, 0)) + "mouseup 1");
  EXPECT_TRUE(eventually([&] { return colorAt(glass).r < foggy - 30; }));

  const ivec2 button = onScreen(buttonInView(world));
  const float unlit = colorAt(button).g;
  xdotool(moveTo(button));
  EXPECT_TRUE(eventually([&] { return colorAt(button).g > unlit + 15; }));
  const ivec2 pool = onScreen(inView(world, "lamp", {0.03F, 0.158F, 0.04F}));
  EXPECT_GT(colorAt(pool).r, colorAt(pool).b + 60);
  xdotool(moveTo(glass) + moveTo(button) + "click 1");  // all within one frame
  EXPECT_TRUE(eventually([&] { return colorAt(pool).b > colorAt(pool).r + 60; }));

  // The drag ends far out over the glass, which must not wipe it.
  const ivec2 passed{560, 120};
  const float before = colorAt(passed, 3).b;
  slowly(
      {moveTo(kGlowSlider), "mousedown 1", moveTo(passed + ivec2(30, 0)), moveTo(passed - ivec2(30, 0)), "mouseup 1"});
  EXPECT_TRUE(eventually([&] { return colorAt(pool).b < 140; }));
  EXPECT_GT(colorAt(passed, 3).b, before - 10);
  const auto lamp = close().bodyOr<LampParams>("lamp");
  EXPECT_EQ(lamp.scheme, "ocean");
  EXPECT_EQ(lamp.glow, 0);
}

TEST_F(DesktopTest, ADoubleClickPullsFocusAndAnotherOnTheSameThingFramesIt) {
  const World world = worldOf();
  const std::string doubleClick = "click --repeat 2 --delay 1 1";
  open({"--no-ui"});
  slowly({moveTo({600, 100}) + doubleClick, "sleep 2"});
  const Scene throughGlass = close();
  EXPECT_EQ(throughGlass.bodyOr<Viewpoint>(throughGlass.display().camera).focus, Camera::kFarFocus);

  open({"--no-ui"});
  slowly({moveTo(onScreen(inView(world, "mug", {0, 0.04F, 0}))) + doubleClick, "sleep 3", doubleClick, "sleep 2"});
  EXPECT_EQ(close().display().camera, "mug");
}

TEST_F(DesktopTest, AtAnyScaleTheMarkIsUnderTheCursorAndThePanelGrows) {
  for (const float scale : {1.0F, 1.5F, 2.0F}) {
    run({"xrdb", "-nocpp", scratch.write("resources", fmt::format("Xft.dpi: {}\n", 96 * scale))});
    open(kMaskView);
    const ivec2 cursor{200, 300};
    xdotool(moveTo(cursor) + "click 1 " + moveTo({5, 5}));
    ASSERT_TRUE(eventually([&] { return colorAt(cursor).r < 10; }));
    const Image picture = screen();
    vec3 sum(0);
    for (int i = 0; i < 80 * 80; ++i) {
      const ivec2 at = cursor + ivec2(i % 80, i / 80) - 40;
      if (pixel(picture, at.x, at.y).r < 128) sum += vec3(at, 1);
    }
    // The view leaves out 1.5% of the pane, which the mask shows.
    const vec2 expected = 0.5F * vec2(kScreen) + 0.985F * (vec2(cursor) - 0.5F * vec2(kScreen));
    EXPECT_LT(glm::distance(vec2(sum) / sum.z, expected), 2) << scale;
    int panel = 0;
    for (int x = 0; x < kScreen.x; ++x) panel += pixel(picture, x, static_cast<int>(20 * scale)).r < 128 ? 1 : 0;
    EXPECT_NEAR(panel, 293 * scale, 12) << scale;
    close();
  }
}

TEST_F(DesktopTest, AWipeEndsOverThePanelAndTypingFiresNoShortcut) {
  open(kMaskView);
  slowly({moveTo({600, 100}), "mousedown 1", moveTo({800, 100}), "mouseup 1", moveTo({300, 400})});
  EXPECT_LT(colorAt({640, 102}).r, 10);
  EXPECT_GT(colorAt({550, 250}).r, 245);
  slowly({moveTo(kSearchField), "mousedown 1", "mouseup 1", "key 2 space b", "key Escape"});
  EXPECT_EQ(close().display().camera, "window");
}

TEST_F(DesktopTest, ATypedValueIsClampedAndOneUndoTakesItBack) {
  open(kMaskView);
  const auto type = [](const std::string& text) {
    slowly({moveTo(kGlowSlider), "keydown ctrl mousedown 1", "mouseup 1 keyup ctrl", "type -- " + text,
            "key --delay 0 Return"});
  };
  type("1e30");
  type("-1");
  slowly({"key ctrl+z"});
  EXPECT_EQ(close().bodyOr<LampParams>("lamp").glow, 4);
}

TEST_F(DesktopTest, TheKeyLabelledZUndoesOnFrenchAndGermanKeyboards) {
  const ivec2 button = onScreen(buttonInView(worldOf()));
  for (const auto& [layout, keycode] : {std::pair("fr", "25"), {"de", "29"}}) {
    run({"setxkbmap", layout});
    open({"--no-ui"});
    slowly({moveTo(button) + "click 1", "click 1", fmt::format("keydown Control_L key {} keyup Control_L", keycode)});
    EXPECT_EQ(close().bodyOr<LampParams>("lamp").scheme, "ocean") << layout;
    ASSERT_TRUE(eventually([&] { return largest(colorAt(button)) == 0; }));
  }
}

TEST_F(DesktopTest, PausedOrMinimisedItRestsAndAStillMatchesTheWindow) {
  open({"--no-ui", "--set", "display.speed=0"});
  slowly({moveTo({2, 530}), "key F12", "key F12"});
  ASSERT_TRUE(eventually([&] { return fs::exists(scratch / "glowroom-0002.png"); }));
  const Image still = rendered({"--size", "960x540"});
  EXPECT_EQ(fractionDiffering(still, loadPicture(scratch / "glowroom-0001.png"), 1), 0);
  EXPECT_TRUE(eventually([&] { return fractionDiffering(still, screen(), 1) == 0; }));
  close();

  startWindowManager();
  open({});
  EXPECT_GT(load(), 0.05);
  xdotool("key space");
  EXPECT_TRUE(eventually([&] { return load() < 0.01; }, 10));
  slowly({"key space", "getactivewindow windowminimize"});
  EXPECT_TRUE(eventually([&] { return load() < 0.01; }, 10));
}

TEST_F(DesktopTest, AKioskStaysUpKeepsItsCameraAndDrawsByItself) {
  startWindowManager();
  open({"--kiosk", "--show", "mask", "--set", "window.drops=0"});
  slowly({"key Escape F11 Tab 2 alt+F4", moveTo({100, 500}) + "mousedown 1", moveTo({300, 450}) + "mouseup 1 click 4"});
  const std::string kiosk = xdotool("getactivewindow");
  Child other({"xmessage", "-geometry", "1x1+0+0", "steals the focus"});
  wait(1);
  other.finish(SIGTERM);
  EXPECT_EQ(xdotool("search --onlyvisible --name glowroom"), kiosk);
  EXPECT_GT(meanIn(screen(), {0, 0}, kScreen).r, 254.8F) << "no panel, no title bar, and nothing drawn yet";
  EXPECT_TRUE(eventually([&] { return meanIn(screen(), {0, 0}, kScreen).r < 254.5F; }));
  xdotool("key ctrl+q");
  EXPECT_EQ(viewer->finish().status, 0);
  EXPECT_EQ(contents(scratch / "saved.toml").find("camera"), std::string::npos);
}

TEST_F(DesktopTest, WithNoMonitorFullscreenFallsBackWithANotice) {
  run({"xrandr", "--output", "screen", "--off"});
  open({"--fullscreen"});
  EXPECT_THAT(viewer->errors(), HasSubstr("There is no monitor"));
  close();
}

TEST_F(DesktopTest, AShaderShowsHoweverItIsSaved) {
  scratch.write("shaders/post/plain.frag", "#include \"tint.glsl\"\nout vec4 c;\nvoid main() { c = vec4(TINT, 1); }\n");
  const auto tint = [&](const char* name, const char* color) {
    return scratch.write(name, fmt::format("const vec3 TINT = vec3({});\n", color));
  };
  const std::string path = tint("shaders/tint.glsl", "1");
  open(kMaskView + Arguments{"--no-ui", "--shaders", scratch / "shaders"});
  const auto shows = [&](vec3 color) { return eventually([&] { return colorAt({480, 100}) == color; }, 5); };
  tint("shaders/tint.glsl", "1, 0, 0");
  EXPECT_TRUE(shows({255, 0, 0}));
  fs::rename(tint("renamed", "0, 1, 0"), path);
  EXPECT_TRUE(shows({0, 255, 0}));
  fs::remove(path);
  wait(0.7);
  tint("shaders/tint.glsl", "0, 0, 1");
  EXPECT_TRUE(shows({0, 0, 255}));
  tint("shaders/tint.glsl", "oops");
  EXPECT_TRUE(eventually([&] { return colorAt({40, 512}, 8).b < 200; }, 5)) << "the error is on screen";
  EXPECT_THAT(viewer->errors(), HasSubstr("tint.glsl:1: "));
  EXPECT_TRUE(shows({0, 0, 255}));
}

}  // namespace
}  // namespace glowroom
