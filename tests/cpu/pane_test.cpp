#include "support/files.hpp"

namespace glowroom {
namespace {

constexpr Ticks kSecond = kTicksPerSecond;

PaneParams steamedUp() {
  PaneParams params;
  params.growth = 2;
  return params;
}

TEST(Fog, DewPointFollowsTheMagnusFormula) {
  EXPECT_NEAR(dewPoint(20, 50), 9.3, 0.05);
  EXPECT_NEAR(dewPoint(22, 70), 16.3, 0.05);
}

TEST(Fog, GrowsAtItsRateAndDryAirClearsIt) {
  PaneParams params;
  params.growth = 0;
  params.growthSeconds = 10;
  Pane pane(params);
  pane.advance(5 * kSecond);
  EXPECT_NEAR(pane.pose().growth, 1, 1e-4);
  params.humidity = 25;
  pane.configure(params);
  pane.advance(30 * kSecond);
  EXPECT_EQ(pane.pose().growth, 0);
  EXPECT_THAT(pane.pose().drops, testing::IsEmpty());
}

TEST(Fog, StartsInTheCornersAndAlongTheBottom) {
  const Pane pane;
  const vec2 half = 0.48F * pane.params().size;
  EXPECT_EQ(pane.fog().steamAt(half), 1);
  EXPECT_EQ(pane.fog().steamAt({0, -half.y}), 1);
  EXPECT_LT(pane.fog().steamAt({0, 0.3F * half.y}), 0.2);
}

TEST(Drops, KeepTheirWaterThroughMergesBeadsAndRunOff) {
  Fog fog(steamedUp(), nullptr, 1);
  Drops drops(1);
  Random random(2);
  for (int i = 0; i < 900; ++i) drops.add(0.2F * random.inDisc(), random.between(0.001F, 0.005F));
  const double before = drops.water();
  for (int step = 0; step < 900; ++step) drops.flow(fog);
  EXPECT_LT(std::ranges::count_if(drops.all(), [](const Drop& drop) { return drop.id < 900; }), 700)
      << "many have merged";
  EXPECT_NEAR(drops.water() / before, 1, 1e-4);
}

TEST(Drops, SlideOnlyPastTheCriticalSize) {
  Fog fog(steamedUp(), nullptr, 1);
  Drops drops(1);
  drops.add({-0.2F, 0.3F}, 0.98F * fog.params().dropSize);
  drops.add({0.2F, 0.3F}, 1.2F * fog.params().dropSize);
  for (int step = 0; step < 60; ++step) drops.flow(fog);
  EXPECT_EQ(drops.all()[0].position, vec2(-0.2F, 0.3F));
  EXPECT_LT(drops.all()[1].position.y, 0.28F);
  EXPECT_NE(drops.all()[1].position.x, 0.2F);
}

TEST(Drops, AStrokeShedsOneWhoseTrailClearsTheMaskBelow) {
  PaneParams params = steamedUp();
  params.maxDrops = 0;  // none but the stroke's own
  Pane pane(params);
  pane.wipeTo({-0.15F, 0.2F});
  pane.wipeTo({0.15F, 0.2F});
  pane.endStroke();
  const auto clearestBelow = [&] {
    float mask = 1;
    for (int mm = -250; mm < 250; ++mm) mask = std::min(mask, pane.fog().maskAt({ratio(mm, 1000), 0.15F}));
    return mask;
  };
  EXPECT_EQ(clearestBelow(), 1);
  pane.advance(4 * kSecond);
  EXPECT_LT(clearestBelow(), 0.2);
}

TEST(Drops, AFingerSweepsThemUp) {
  Pane pane(steamedUp());
  const auto inTrack = [&] {
    return std::ranges::count_if(pane.pose().drops, [](const DropPose& drop) {
      return std::abs(drop.centre.y) < 0.05F && std::abs(drop.centre.x) < 0.4F;
    });
  };
  ASSERT_GT(inTrack(), 20);
  pane.wipeTo({-0.45F, 0}, true);
  pane.wipeTo({0.45F, 0}, true);
  EXPECT_EQ(inTrack(), 0);
}

TEST(Breath, FogsWipedGlassAndThenShrinks) {
  Pane pane(steamedUp());
  pane.wipeTo({0, 0}, true);
  pane.endStroke();
  pane.breathe(vec2(0));
  pane.advance(2 * kSecond);
  EXPECT_EQ(pane.fog().maskAt({0, 0}), 1);
  const float radius = pane.pose().breaths.at(0).z;
  pane.breathe(std::nullopt);
  pane.advance(4 * kSecond);
  EXPECT_NEAR(pane.pose().breaths.at(0).z / radius, 0.5, 0.15);
  pane.advance(6 * kSecond);
  EXPECT_THAT(pane.pose().breaths, testing::IsEmpty());
}

}  // namespace
}  // namespace glowroom
