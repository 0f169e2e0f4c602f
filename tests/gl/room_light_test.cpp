// The lamp as the room's light, and what the glass and the varnish mirror.
#include "support/gl_test.hpp"

namespace glowroom {
namespace {

constexpr ivec2 kSize{640, 360};

class RoomLightTest : public GlTest {
 protected:
  Image picture(const World& world) { return draw(renderer, FrameSnapshot(world), kSize); }

  static vec3 colorAt(const Image& image, const World& world, vec3 point) {
    const ivec2 centre(0.5F * vec2(kSize) + world.lens().project(point).value() * vec2(kSize.y, -kSize.y));
    return meanIn(image, centre - 1, centre + 2);
  }

  Renderer renderer{context};
};

float brightnessOf(vec3 levels) { return luminance(Color::fromSrgb(vec4(levels / 255.0F, 1)).linear()); }
void set(World& world, const std::string& assignment) { world.handle(Event::set({parseAssignment(assignment)})); }

TEST_F(RoomLightTest, TheOpeningViewHasAPhotographsDarksAndBrightsAndAHotPool) {
  const World world = worldOf();
  const Image image = picture(world);
  std::vector<float> all(image.pixels());
  for (int i = 0; i < kSize.x * kSize.y; ++i) all[i] = brightnessOf(pixel(image, i % kSize.x, i / kSize.x));
  std::ranges::sort(all);
  const auto shareUnder = [&](float grey) {
    return ratio(std::ranges::lower_bound(all, brightnessOf(vec3(grey))) - all.begin(), all.size());
  };
  EXPECT_THAT(shareUnder(25), testing::AllOf(testing::Gt(0.08), testing::Lt(0.25)));
  EXPECT_GT(1 - shareUnder(200), 0.005);
  const vec3 pool = colorAt(image, world, world.renderScene()->emitters[0].bottom + vec3(0, 0.012F, 0.05F));
  EXPECT_GT(brightnessOf(pool), 14 * all[all.size() / 2]);
  EXPECT_GT(pool.r, pool.b + 70) << "it keeps its colour";
}

TEST_F(RoomLightTest, TheWallsLightDriftsWithTheWaxWhileTheRoomStaysCached) {
  World world = worldOf();
  const auto contrast = [&] {
    const Image image = picture(world);
    return colorAt(image, world, {-0.72F, 1.12F, 0}).r / colorAt(image, world, {-0.8F, 1.27F, 0}).r;
  };
  std::vector<float> ratios{contrast()};
  for (int second = 3; second <= 18; second += 3) {
    world.advanceTo(second * kTicksPerSecond);
    ratios.push_back(contrast());
    EXPECT_FALSE(renderer.redrewRoom());
  }
  EXPECT_GT(std::ranges::max(ratios), 1.1F * std::ranges::min(ratios));
}

TEST_F(RoomLightTest, ThePaneMirrorsTheLivingLampSharplyUnlessItIsSteamed) {
  World world = worldOf({"window.growth=0", "window.growth_seconds=0", "outside.brightness=0"});
  const Opening& window = world.renderScene()->openings[0];
  const vec3 pool = world.renderScene()->emitters[0].bottom;
  const vec3 image = pool - 2 * glm::dot(pool - window.centre(), window.normal()) * window.normal();
  const auto edge = [&](const World& shown) {
    const Image all = picture(shown);
    return colorAt(all, shown, image + vec3(0.03F, 0, 0)).r - colorAt(all, shown, image + vec3(0.07F, 0, 0)).r;
  };
  const float clear = edge(world);
  EXPECT_GT(clear, 100);
  set(world, "lamp.scheme=ocean");
  world.advanceTo(2 * kTicksPerSecond);
  const vec3 cool = colorAt(picture(world), world, image);
  EXPECT_GT(cool.b, cool.r + 60);
  EXPECT_FALSE(renderer.redrewRoom());
  EXPECT_LT(edge(worldOf({"window.growth=2", "window.blur=2", "outside.brightness=0"})), 0.7F * clear);
}

TEST_F(RoomLightTest, VarnishMirrorsWhatStandsOnItWhereverThatIsMoved) {
  World world = worldOf({"room.distance=1.4", "room.pitch=12", "green.type=material", "green.color=#00ff00",
                         "green.emission=2", "block.type=box", "block.material=green", "block.size=[0.05, 0.1, 0.05]"});
  const auto greenUnder = [&](float x) {
    const vec3 color = colorAt(picture(world), world, {x, 0.7F, 0.475F});
    return color.g - color.r;
  };
  set(world, "block.position=[-0.6, 0.8, 0.45]");
  EXPECT_GT(greenUnder(-0.6F), 30);
  EXPECT_LT(greenUnder(-0.1F), 0);
  set(world, "block.position=[-0.1, 0.8, 0.45]");
  EXPECT_GT(greenUnder(-0.1F), 30);
  set(world, "walnut.varnish=0");
  EXPECT_LT(greenUnder(-0.1F), 10);
}

}  // namespace
}  // namespace glowroom
