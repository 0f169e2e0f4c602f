// Where the lens is focused.
#include "support/files.hpp"

namespace glowroom {
namespace {

void pullFocus(World& world, vec2 point) {
  world.handle({.kind = Event::Kind::Focus, .amount = world.focusDistanceAt(point)});
  world.advanceTo(world.now() + 3 * kTicksPerSecond);
}

float dioptresOf(const World& world, const std::string& node) {
  return -1 / transformPoint(world.lens().view, world.scene().worldFromNode(world.scene().named(node))[3]).z;
}

TEST(Focus, APullEasesToWhatIsUnderThePointAndLeavesTheCameraWhereItIs) {
  World world = worldOf();
  const Lens before = world.lens();
  EXPECT_FLOAT_EQ(before.focus, 1 / 1.04F) << "the target";
  world.handle({.kind = Event::Kind::Focus, .amount = world.focusDistanceAt(inView(world, "notebook"))});
  world.advanceTo(kTicksPerSecond / 5);
  const float onTheWay = world.lens().focus;
  world.advanceTo(3 * kTicksPerSecond);
  EXPECT_NEAR(world.lens().focus, dioptresOf(world, "notebook"), 0.05) << "the pages lie above its origin";
  EXPECT_THAT(onTheWay, testing::AllOf(testing::Gt(before.focus), testing::Lt(world.lens().focus - 0.01F)));
  EXPECT_EQ(world.lens().view, before.view);
  EXPECT_FALSE(world.camera().moving());
}

TEST(Focus, AWindowAndWhatLiesBeyondItTakeTurns) {
  World world = worldOf();
  const vec2 glass = inView(world, "window", {0, -0.2F, 0});
  pullFocus(world, glass);
  EXPECT_LT(world.lens().focus, 0.01F);
  pullFocus(world, glass);
  EXPECT_NEAR(world.lens().focus, dioptresOf(world, "window"), 0.03);

  World street = worldOf({"display.camera=street"});
  pullFocus(street, inView(street, "lamp", {0, 0.2F, 0}));
  EXPECT_NEAR(street.lens().focus, dioptresOf(street, "lamp"), 0.1);
}

TEST(Focus, ItOutlastsAnEditAnOrbitAndASaveUntilAViewIsChosen) {
  const Scratch scratch;
  World world = worldOf({scratch.write("pull.toml", "events = [{ at = 0.5, focus = 1000 }]")});
  world.advanceTo(kTicksPerSecond);
  world.handle(Event::set({parseAssignment("lamp.glow=2")}));
  world.handle({.kind = Event::Kind::Down, .button = MouseButton::Right});
  world.handle({.kind = Event::Kind::Up, .point = {0.05F, 0}});
  world.advanceTo(4 * kTicksPerSecond);
  EXPECT_LT(world.lens().focus, 0.01F);
  EXPECT_EQ(World({world.settings(), {}, {}}, 1.5F).lens().focus, world.lens().focus);
  world.handle({.kind = Event::Kind::Look, .node = "room"});
  world.advanceTo(8 * kTicksPerSecond);
  EXPECT_FLOAT_EQ(world.lens().focus, 1 / 1.04F);
}

}  // namespace
}  // namespace glowroom
