#include <malloc.h>

#include "glowroom/app/viewer/attract_mode.hpp"
#include "glowroom/app/viewer/dynamic_resolution.hpp"
#include "support/files.hpp"

namespace glowroom {
namespace {

using Kind = Event::Kind;
constexpr Ticks kSecond = kTicksPerSecond;

void drag(World& world, vec2 from, vec2 to, MouseButton button = MouseButton::Left) {
  world.handle({.kind = Kind::Down, .point = from, .button = button});
  world.handle({.kind = Kind::Up, .point = to});
}

const Pane& window(const World& world) { return paneIn(world.simulation(), "window"); }
std::vector<Stroke> strokes(const World& world) {
  const StrokeList list = window(world).pose().writing;
  std::vector<Stroke> strokes(list.size());
  for (std::size_t i = 0; i < list.size(); ++i) strokes[i] = list[i];
  return strokes;
}
std::string schemeOf(const World& world, const char* lamp) { return world.scene().bodyOr<LampParams>(lamp).scheme; }

/// A number that differs if anything that moves does.
double fingerprint(const World& world) {
  double sum = window(world).pose().strokes.bookmark().history + window(world).pose().clock;
  for (const DropPose& drop : window(world).pose().drops) sum += drop.centre.x + drop.centre.y + drop.radius;
  for (const WaxShape& shape : lampIn(world.simulation(), "lamp").pose().shapes) sum += shape.centre.y;
  return sum + world.lens().eye().x;
}

TEST(ScreenExtent, CountsOnlyThePartOfABoxThatIsAheadOfTheEye) {
  const mat4 clip = Lens{}.projection();
  EXPECT_FALSE(inView({{2, -1, -1}, {3, 1, 5}}, clip)) << "beside the eye";
  const vec4 floor = screenExtent({{-1, -2, -4}, {1, -1, 4}}, clip);
  EXPECT_LT(glm::distance(floor, vec4(0, 0, 1, 0.375F)), 1e-4F);
}

TEST(Pointer, WipesUnderTheCursorFromEitherSideOfATurnedPane) {
  for (const char* camera : {"display.camera=room", "display.camera=street", "display.camera=window"}) {
    World world = worldOf({camera, "window.rotation=[0, 0, 20]", "window.scale=[0.8, 1.1, 1]"});
    const vec3 target(-0.1F, -0.15F, 0);
    drag(world, inView(world, "window", target), inView(world, "window", target));
    ASSERT_EQ(strokes(world).size(), 1) << camera;
    EXPECT_LT(glm::distance(strokes(world)[0].to, vec2(target)), 1e-4) << camera;
  }
}

TEST(Pointer, TwoDistantTapsAreTwoDotsAndNoLine) {
  World world = worldOf({"display.camera=window"});
  drag(world, {-0.3F, 0}, {-0.3F, 0});
  drag(world, {0.3F, 0}, {0.3F, 0});
  ASSERT_EQ(strokes(world).size(), 2);
  for (const Stroke& stroke : strokes(world)) EXPECT_EQ(stroke.from, stroke.to);
}

TEST(Pointer, AStrokeBreaksBehindTheLamp) {
  World world = worldOf({"lamp.position=[0, 0, -0.17]"});
  const vec2 bottle = inView(world, "lamp", {0, 0.3F, 0});
  drag(world, bottle - vec2(0.15F, 0), bottle + vec2(0.15F, 0));
  float length = 0;
  for (const Stroke& stroke : strokes(world)) length += glm::distance(stroke.from, stroke.to);
  const float span = glm::distance(strokes(world).front().from, strokes(world).back().to);
  EXPECT_NEAR(span - length, 0.11, 0.02) << "the bottle's width, as it falls on the pane";
}

TEST(Pointer, EachButtonLightsDipsAndStepsItsOwnLampOnce) {
  World world = worldOf({"two.type=lava_lamp", "two.parent=desk", "two.position=[0.15, 0, -0.25]", "knob.type=button",
                         "knob.parent=two"});
  const vec2 knob = buttonInView(world, "knob");
  world.handle({.kind = Kind::Move, .point = knob});
  world.advanceTo(kSecond);
  EXPECT_EQ(world.buttons().states().at("knob"), (ButtonState{1, 0}));
  drag(world, knob, knob);
  EXPECT_EQ(world.buttons().states().at("knob"), (ButtonState{1, 1}));
  EXPECT_EQ(schemeOf(world, "two"), "ocean");
  EXPECT_EQ(schemeOf(world, "lamp"), "ember");
  EXPECT_NE(lampIn(world.simulation(), "two").pose().shapes[1].centre,
            lampIn(world.simulation(), "lamp").pose().shapes[1].centre);
}

TEST(Pointer, ADragOnTheBottleStirsAndLeavesTheCamera) {
  World still = worldOf();
  World stirred = worldOf();
  drag(stirred, inView(still, "lamp", {-0.03F, 0.27F, 0}), inView(still, "lamp", {0.03F, 0.27F, 0}));
  still.advanceTo(kSecond);
  stirred.advanceTo(kSecond);
  EXPECT_EQ(still.lens(), stirred.lens());
  EXPECT_GT(std::abs(fingerprint(still) - fingerprint(stirred)), 1e-4);
}

TEST(Camera, FramesANodeAndAPane) {
  const World lamp = worldOf({"display.camera=lamp"});
  EXPECT_NEAR(inView(lamp, "lamp", {0, 0.43F, 0}).y - inView(lamp, "lamp").y, 0.87, 0.02);
  EXPECT_NEAR(inView(lamp, "lamp").x, 0, 0.005);
  for (const float aspect : {0.56F, 1.78F, 2.4F}) {
    const World glass(setupOf({"display.camera=window"}), aspect);
    for (const vec2 corner : {vec2(-0.5F, -0.5F), vec2(0.5F, 0.5F), vec2(-0.35F, -0.45F)}) {
      EXPECT_EQ(glass.pick(corner * vec2(aspect, 1)).node, "window") << aspect;
    }
  }
}

TEST(Camera, StaysInsideTheRoomAndComesToRest) {
  World world = worldOf();
  Random random(1);
  for (int move = 0; move < 200; ++move) {
    drag(world, {0, 0}, 0.7F * random.inDisc(), move % 3 == 0 ? MouseButton::Middle : MouseButton::Right);
    world.handle({.kind = Kind::Zoom, .amount = random.between(-12, 4)});
    world.advanceTo(world.now() + kSecond);
    ASSERT_FALSE(world.camera().moving());
    const vec3 eye = world.lens().eye();
    // The hall beyond the door is at x below -1.75.
    EXPECT_TRUE(eye.x > -3 && eye.x < 1.95F && eye.y > 0 && eye.y < 2.6F && eye.z > -0.075F && eye.z < 3.6F) << move;
    const auto above = world.renderScene()->solids.nearest({eye, {0, 1, 0}});
    EXPECT_FALSE(above && above->backFace &&
                 world.renderScene()->drawables[above->id].material.pattern == Pattern::Wood)
        << move;
  }
}

TEST(World, TheSameEventsGiveTheSameGlassAtAnyFrameRate) {
  auto setup = setupOf({"window.growth=2"});
  Random random(3);
  for (int i = 0; i < 200; ++i) {
    setup.events.push_back(randomPointerEvent(random));
    setup.events.back().at = 11 * i;
  }
  std::vector<double> results;
  for (const int fps : {15, 60, 240}) {
    World world(setup, 1.78F);
    for (Ticks time = 0; time <= 12 * kSecond; time += kSecond / fps) world.advanceTo(time);
    ASSERT_FALSE(strokes(world).empty());
    results.push_back(fingerprint(world));
  }
  EXPECT_THAT(results, testing::Each(results[0]));
}

TEST(World, PausesAndScrubsBack) {
  World world = worldOf();
  world.keepHistory();
  world.advanceTo(5 * kSecond);
  const double atFive = fingerprint(world);
  world.advanceTo(15 * kSecond);
  world.handle({.kind = Kind::Pause, .on = true});
  world.advanceTo(20 * kSecond);
  EXPECT_FALSE(world.animating());
  EXPECT_NE(fingerprint(world), atFive);
  world.handle({.kind = Kind::Skip, .amount = -10});
  EXPECT_EQ(fingerprint(world), atFive);
}

TEST(World, SteppingBackKeepsWhatWasWipedBefore) {
  World world = worldOf({"display.camera=window"});
  world.keepHistory();
  world.advanceTo(kSecond);
  drag(world, {0, 0}, {0.2F, 0});
  world.advanceTo(2 * kSecond);
  world.handle({.kind = Kind::Skip, .amount = -0.5F});
  EXPECT_FALSE(strokes(world).empty());
  world.handle({.kind = Kind::Skip, .amount = -1});
  EXPECT_TRUE(strokes(world).empty());
}

TEST(World, RewindSharesItsStrokes) {
  World world = worldOf({"display.camera=window", "window.drops=0"});
  world.keepHistory();
  for (int i = 0; i < 120'000; ++i) world.simulation().at("window").strokeTo({ratio(i % 100, 1000), 0, 0}, false);
  EXPECT_EQ(strokes(world).size(), 100'000);
  const auto used = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
  const double before = used();
  for (int tap = 0; tap < 100; ++tap) drag(world, {0, 0}, {0, 0});
  EXPECT_LT(used() - before, 30e6) << "whole copies come to 800 MB";
}

TEST(World, AReplayAndALiveFingerNeverJoinTheirStrokes) {
  auto setup = setupOf({"display.camera=window"});
  setup.events = {{.kind = Kind::Down, .point = {-0.3F, 0.2F}, .at = 10},
                  {.kind = Kind::Move, .point = {0, 0.2F}, .at = 20},
                  {.kind = Kind::Up, .point = {0.3F, 0.2F}, .at = 30},
                  {.kind = Kind::Move, .point = {0, 0.2F}, .at = 50}};
  World world(setup, 1.78F);
  for (int tick = 0; tick < 60; ++tick) {
    world.handle({.kind = tick % 20 == 0 ? Kind::Down : Kind::Move, .point = {ratio(tick, 200), -0.2F}});
    world.advanceTo(tick);
  }
  float replayed = 0;
  for (const Stroke& stroke : strokes(world)) {
    EXPECT_NEAR(stroke.from.y, stroke.to.y, 1e-4);
    replayed += stroke.to.y > 0 ? stroke.to.x - stroke.from.x : 0;
  }
  EXPECT_NEAR(replayed, 0.6 * 0.985 * 1.16 / 1.78, 0.005) << "and the replayed one is whole";
}

TEST(World, RandomEventsBreakNoInvariant) {
  for (std::uint32_t seed = 0; seed < 6; ++seed) {
    World world = worldOf({seed % 2 == 0 ? "room" : "bathroom"});
    world.keepHistory();
    Random random(seed);
    for (int step = 0; step < 150; ++step) {
      world.handle(randomPointerEvent(random));
      const Node& node = world.scene().named(step % 2 == 0 ? "lamp" : "window");
      const Param& param = node.type->params[random.index(node.type->params.size())];
      const auto value = randomValue(param, random);
      if (value && param.key != "blobs") world.handle(Event::set({{node.name, std::string(param.key), *value}}));
      world.advanceTo(world.now() + static_cast<Ticks>(random.index(100)));

      ASSERT_TRUE(std::isfinite(fingerprint(world))) << "seed " << seed << ", step " << step << ", " << param.key;
      const PanePose pane = window(world).pose();
      ASSERT_TRUE(pane.growth >= 0 && pane.growth <= 2.001F);
      // The walls are springs, so wax takes a moment to follow a bottle that has just been reshaped.
      Lamp lamp = lampIn(world.simulation(), "lamp");
      lamp.advance(5 * kTicksPerSecond, 0);
      const std::vector<WaxShape> shapes = lamp.pose().shapes;
      for (const WaxShape& shape : shapes) {
        // The pool and the two still spheres are meant to lie mostly outside.
        if (shape.radius <= 0 || &shape - shapes.data() < (lamp.params().motion == Motion::Keyframed ? 2 : 1)) continue;
        // Wax may sink 5 cm into the base, which hides it.
        ASSERT_GE(shape.centre.y, Vessel::kBottom - 0.051F) << "seed " << seed << ", step " << step;
        ASSERT_LE(shape.centre.y, Vessel::kTop + shape.radius) << "seed " << seed << ", step " << step;
        const float wall = lamp.vessel().radiusAt(std::clamp(shape.centre.y, Vessel::kBottom, Vessel::kTop));
        ASSERT_LE(std::hypot(shape.centre.x, shape.centre.z), 1.02F * wall + shape.radius + 0.01F)
            << "seed " << seed << ", step " << step;
      }
    }
  }
}

TEST(AttractMode, DrawsOnlyOnGlassAlsoOnAPortraitScreen) {
  for (const float aspect : {0.5625F, 1.78F}) {
    World world(setupOf({}), aspect);
    const Lens before = world.lens();
    AttractMode attractMode;
    for (int frame = 0; frame < 1200; ++frame) {
      for (const Event& event : attractMode.advance(world, 0.05)) world.handle(event);
      world.advanceTo(world.now() + 12);
    }
    EXPECT_GT(strokes(world).size(), 200) << aspect;
    EXPECT_EQ(world.lens(), before);
  }
}

TEST(DynamicResolution, SettlesOnTheBestLevelThatHoldsTheRate) {
  // The second machine looks fast enough at low, but is not at medium.
  for (const auto& [costs, best] :
       {std::pair(std::array{0.0, 7.0, 13.0, 24.0}, Quality::Medium), {{0.0, 5.0, 18.0, 30.0}, Quality::Low}}) {
    DynamicResolution resolution;
    int changes = 0;
    for (int frame = 0; frame < 60 * 120; ++frame) {
      const Quality before = resolution.quality();
      resolution.report(costs.at(static_cast<std::size_t>(before)) + (frame % 97 == 0 ? 40 : 0), 15, 1.0 / 60);
      changes += resolution.quality() != before ? 1 : 0;
    }
    EXPECT_EQ(resolution.quality(), best);
    EXPECT_LE(changes, 6);
  }
}

}  // namespace
}  // namespace glowroom
