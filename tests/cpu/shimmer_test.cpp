#include "glowroom/sim/shimmer.hpp"

#include "glowroom/core/error.hpp"
#include "glowroom/io/saving.hpp"
#include "glowroom/world/loop.hpp"
#include "support/files.hpp"

namespace glowroom {
namespace {

constexpr Ticks kSecond = kTicksPerSecond;

ShimmerPose mugPose(const World& world) {
  return std::any_cast<ShimmerPose>(world.simulation().at("mug_vapour").pose());
}

/// In turns, of the cycle that differs most.
double apart(const ShimmerPose& a, const ShimmerPose& b) {
  double most = 0;
  for (std::size_t i = 0; i < a.phases.size(); ++i)
    most = std::max(most, std::abs(std::remainder(a.phases.at(i) - b.phases.at(i), 1.0)));
  return most;
}

TEST(Shimmer, WavesKeepVolumesAndRiseAtTheSetSpeedEvenAfterAYear) {
  Shimmer shimmer({.speed = 0.2F});
  for (const Ticks wait : {Ticks{0}, 365 * 24 * 3600 * kSecond}) {
    shimmer.advance(wait);
    const Plume before = shimmer.pose().plume();
    shimmer.advance(kSecond / 20);
    const Plume after = shimmer.pose().plume();
    for (int i = 0; i < Plume::kWaves; ++i) {
      const Plume::Wave& wave = after.waves.at(i);
      EXPECT_NEAR(glm::dot(glm::normalize(wave.wavevector), glm::normalize(wave.displacement)), 0, 1e-5);
      EXPECT_NEAR(std::remainder(wave.phase - before.waves.at(i).phase, kTau) / wave.wavevector.y, 0.2 / 20, 1e-5);
    }
  }
}

TEST(Shimmer, TuningMakesNoJumpAndABadValueChangesNothing) {
  Shimmer shimmer;
  shimmer.advance(3600 * kSecond);
  const ShimmerPose before = shimmer.pose();
  shimmer.configure({.speed = 1, .height = 0.5F, .curlSize = 0.1F});
  EXPECT_EQ(apart(before, shimmer.pose()), 0);
  EXPECT_THAT([&] { shimmer.configure({.height = 0}); },
              testing::ThrowsMessage<InputError>(HasSubstr("shimmer.height: must be")));
  EXPECT_EQ(shimmer.params().height, 0.5F);
}

TEST(Shimmer, ItIsSavedAndTheLibraryReadsItAsTheViewerRunsIt) {
  const Scratch scratch;
  World world = worldOf({"mug_vapour.vapour=2.5", "mug_vapour.color=#404040", "display.seed=7"});
  SettingsWriter().write(scratch / "look.toml", world.settings());
  Shimmer loaded = loadShimmer(scratch / "look.toml");
  EXPECT_EQ(loaded.params(), mugPose(world).params);
  EXPECT_EQ(loaded.params().vapour, 2.5F);
  loaded.advance(3 * kSecond);
  for (int step = 1; step <= 45; ++step) world.advanceTo(step * kSecond / 15);
  EXPECT_EQ(apart(loaded.pose(), mugPose(world)), 0);

  EXPECT_EQ(loadShimmer("bathroom", "basin_vapour").params(),
            worldOf({"bathroom"}).scene().bodyOr<ShimmerParams>("basin_vapour"));
  EXPECT_THAT(refusal({scratch.write("bad.toml", "[mug_vapour]\ncurl = 9")}),
              HasSubstr("bad.toml:2: mug_vapour.curl: must be"));
}

TEST(Shimmer, ItRewindsAndItsLoopEndsWhereItBegins) {
  World world = worldOf();
  world.keepHistory();
  world.advanceTo(5 * kSecond);
  const ShimmerPose earlier = mugPose(world);
  world.advanceTo(8 * kSecond);
  ASSERT_GT(apart(earlier, mugPose(world)), 0.3);
  world.handle({.kind = Event::Kind::Skip, .amount = -3});
  EXPECT_EQ(apart(earlier, mugPose(world)), 0);

  Loop loop(world, 6 * kSecond);
  const auto poseAt = [&](Ticks offset) {
    const FrameSnapshot snapshot = loop.at(offset);
    return std::any_cast<ShimmerPose>(std::ranges::find(snapshot.effects, "mug_vapour", &PosedEffect::node)->pose);
  };
  const ShimmerPose first = poseAt(0);
  ShimmerPose last = first;
  for (Ticks offset = 4; offset <= 6 * kSecond; offset += 4) {
    const ShimmerPose next = poseAt(offset);
    EXPECT_LT(apart(std::exchange(last, next), next), 0.04) << "no cycle hurries, at tick " << offset;
  }
  EXPECT_LT(apart(first, last), 1e-9);
}

TEST(Shimmer, TuningItKeepsTheRoomsCachesAndThePointerPassesThroughIt) {
  World world = worldOf();
  const auto before = world.renderScene();
  world.handle(Event::set({{"mug_vapour", "height", 0.4F}, {"mug_vapour", "position", vec3(0, 0.08F, 0)}}));
  EXPECT_EQ(world.renderScene(), before);
  EXPECT_EQ(world.pick(inView(world, "mug_vapour", {0, 0.25F, 0})).node, "window");
}

}  // namespace
}  // namespace glowroom
