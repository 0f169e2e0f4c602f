#include "support/files.hpp"
#include "support/reference_lamp.hpp"

namespace glowroom {
namespace {

constexpr Ticks kSecond = kTicksPerSecond;

LampParams with(int blobs) {
  LampParams params;
  params.blobs = blobs;
  return params;
}

/// The share of the liquid's space that the field fills with wax.
double visibleShare(const LampPose& pose, int samples) {
  const Vessel vessel(*pose.params);
  double inside = 0;
  double wax = 0;
  for (int i = 0; i < samples; ++i) {
    const glm::dvec3 unit = glm::fract(0.5 + double(i) * glm::dvec3(0.8191725134, 0.6710436067, 0.5497004779));
    const glm::dvec3 p = glm::mix(glm::dvec3(vessel.bounds().min),
                                  glm::dvec3(vessel.widest(), Vessel::kLiquidTop, vessel.widest()), unit);
    if (reference::vesselDistance(*pose.params, p) > 0) continue;
    ++inside;
    wax += reference::waxDistance(pose, p) < 0 ? 1 : 0;
  }
  return wax / inside;
}

/// Bodies that are clear of the pool.
std::vector<WaxShape> afloat(const LampPose& pose) {
  std::vector<WaxShape> bodies;
  for (std::size_t i = 1; i < pose.shapes.size(); i += 2) {
    if (pose.shapes[i].radius > 0.001F && pose.shapes[i].centre.y > Vessel::kBottom + 0.06F)
      bodies.push_back(pose.shapes[i]);
  }
  return bodies;
}

/// Watches for half a minute.
void expectLively(Lamp& lamp) {
  std::size_t most = 0;
  float highest = 0;
  int rising = 0;
  int sinking = 0;
  for (int look = 0; look < 15; ++look) {
    const LampPose before = lamp.pose();
    lamp.advance(2 * kSecond);
    const LampPose after = lamp.pose();
    most = std::max(most, afloat(after).size());
    for (const WaxShape& body : afloat(after)) highest = std::max(highest, body.centre.y);
    for (std::size_t i = 1; i < after.shapes.size(); i += 2) {
      const float climb = before.shapes[i].radius > 0 ? after.shapes[i].centre.y - before.shapes[i].centre.y : 0;
      rising += climb > 0.006F ? 1 : 0;
      sinking += climb < -0.006F ? 1 : 0;
    }
  }
  EXPECT_GE(most, std::max(2, lamp.params().blobs / 6));
  EXPECT_GT(highest, Vessel::kBottom + 0.55F * Vessel::kHeight);
  EXPECT_GT(rising, 0);
  EXPECT_GT(sinking, 0);
}

TEST(Wax, FlowsAndKeepsItsVolumeForEightHours) {
  for (const std::uint32_t seed : {1, 2, 3}) {
    Lamp lamp({}, {}, seed);
    for (int look = 0; look < 16; ++look) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", half hour " << look);
      EXPECT_NEAR(visibleShare(lamp.pose(), 12'000) / lamp.params().wax, 1, 0.1);
      expectLively(lamp);
      lamp.advance(1770 * kSecond);
    }
  }
}

TEST(Wax, FlowsAndKeepsItsVolumeWithAnyNumberOfShapes) {
  for (const int blobs : {8, 32, 128, 1024}) {
    Lamp lamp(with(blobs), {}, 4);
    for (int look = 0; look < 3; ++look) {
      SCOPED_TRACE(testing::Message() << blobs << " blobs, look " << look);
      EXPECT_NEAR(visibleShare(lamp.pose(), 8000) / lamp.params().wax, 1, 0.1);
      expectLively(lamp);
      lamp.advance(40 * kSecond);
    }
  }
}

TEST(Wax, NothingPops) {
  Lamp lamp({}, {}, 5);
  LampPose before = lamp.pose();
  double worst = 0;
  for (int frame = 0; frame < 60 * 180; ++frame) {
    lamp.advance(kSecond / 60);
    const LampPose after = lamp.pose();
    // The field at each shape's centre and tip, where it is near enough to a surface to be seen.
    for (const WaxShape& shape : after.shapes) {
      for (const vec3 p : {shape.centre + vec3(0, std::max(shape.radius, 0.0F), 0), shape.centre + shape.tail}) {
        const double now = reference::waxDistance(after, p);
        if (std::abs(now) < 0.003) worst = std::max(worst, std::abs(now - reference::waxDistance(before, p)));
      }
    }
    before = after;
  }
  EXPECT_LT(worst, 0.002) << "metres in one frame";
}

TEST(Wax, IsTheSameHoweverItsTimeArrives) {
  Lamp once;
  Lamp inSteps;
  once.advance(7003);
  for (int i = 0; i < 7003; i += 47) inSteps.advance(47);
  for (std::size_t i = 0; i < once.pose().shapes.size(); ++i)
    EXPECT_EQ(once.pose().shapes[i].centre, inSteps.pose().shapes[i].centre);
}

TEST(Wax, SettlesWhenSwitchedOff) {
  Lamp lamp;
  LampParams params;
  params.on = false;
  lamp.configure(params, {});
  lamp.advance(90 * kSecond);
  EXPECT_THAT(afloat(lamp.pose()), testing::IsEmpty());
  EXPECT_EQ(lamp.pose().light(), vec3(0));
}

TEST(Wax, FromColdMakesASpireThatFallsBeforeItFlows) {
  LampParams params;
  params.coldStart = true;
  Lamp lamp(params);
  EXPECT_EQ(lamp.pose().melt, 0);
  EXPECT_THAT(afloat(lamp.pose()), testing::IsEmpty());

  lamp.advance(19 * kSecond);
  const std::vector<WaxShape> spire = afloat(lamp.pose());
  ASSERT_EQ(spire.size(), 1);
  lamp.advance(8 * kSecond);
  EXPECT_NEAR(afloat(lamp.pose()).at(0).centre.y, spire[0].centre.y, 0.001) << "it has set";
  lamp.advance(22 * kSecond);
  EXPECT_LT(lamp.pose().shapes[1].centre.y, spire[0].centre.y - 0.04F) << "it has fallen";
  lamp.advance(70 * kSecond);
  expectLively(lamp);
}

TEST(Wax, OverheatedStaysAtTheTop) {
  LampParams params;
  params.heat = 2;
  Lamp lamp(params);
  lamp.advance(200 * kSecond);
  const LampPose before = lamp.pose();
  lamp.advance(20 * kSecond);
  const auto highest = [](const LampPose& pose) {
    return std::ranges::max(afloat(pose), {}, [](auto& s) { return s.centre.y; }).centre.y;
  };
  EXPECT_GT(std::min(highest(before), highest(lamp.pose())), Vessel::kLiquidTop - 0.04F);
}

TEST(Lamp, AClickDuringAFadeDoesNotJump) {
  Lamp lamp;
  LampParams params;
  params.scheme = "blue";
  lamp.configure(params, {.base = Color::rgb(0x0000ff)});
  lamp.advance(kSecond * 3 / 4);
  const vec4 midway = lamp.pose().palette.base;
  EXPECT_NEAR(midway.b, 0.5, 0.05);
  params.scheme = "green";
  lamp.configure(params, {.base = Color::rgb(0x00ff00)});
  EXPECT_EQ(lamp.pose().palette.base, midway);
  lamp.advance(2 * kSecond);
  EXPECT_EQ(lamp.pose().palette.base, vec4(0, 1, 0, 1));
}

TEST(Keyframes, PassThroughTheirKeysAndLoop) {
  LampParams params = with(40);
  params.keyframes = Keyframes::withTrack({}, 3, {{2, {0.5F, 0.25F, 0, 1}}, {30, {0, 0.75F, 0, 2}}});
  const Keyframes keyframes(params, 1);
  EXPECT_EQ(keyframes.placeAt(3, 30), vec4(0, 0.75F, 0, 2));
  EXPECT_EQ(keyframes.placeAt(3, 62), vec4(0.5F, 0.25F, 0, 1));
  for (std::size_t sphere = 0; sphere < 40; ++sphere) {
    EXPECT_LT(glm::distance(keyframes.placeAt(sphere, 59.99), keyframes.placeAt(sphere, 60.01)), 0.01);
  }
}

}  // namespace
}  // namespace glowroom
