// Depth of field and the tone curve, against a thin lens and against plain sense.
#include <numeric>

#include "support/gl_test.hpp"

namespace glowroom {
namespace {

constexpr ivec2 kSize{640, 360};

/// A white card whose edge runs up the middle of the picture, on black. The camera is focused at 1 m.
constexpr std::string_view kCard = R"(
study = { remove = true }
outside = { brightness = 0 }
room = { target = [0, 0, 0], yaw = 0, pitch = 0, distance = 1, fov = 20 }
glowing = { type = "material", color = "#ffffff", emission = 1, roughness = 1 }
card = { type = "box", size = [2, 2, 0.001], position = [-1, 0, 0], rounding = 0, material = "glowing" }
)";

class LensTest : public GlTest {
 protected:
  /// The red of the picture's middle row, in linear light.
  std::vector<float> middleRow(std::vector<std::string> settings) {
    settings.insert(settings.begin(), scratch.write("card.toml", kCard));
    draw(renderer, FrameSnapshot(worldOf(settings)), kSize);
    const std::vector<vec4> pixels = readPixels(renderer.frame());
    std::vector<float> row(kSize.x);
    for (int x = 0; x < kSize.x; ++x) row[x] = pixels[kSize.y / 2 * kSize.x + x].r;
    return row;
  }

  Scratch scratch;
  Renderer renderer{context};
};

TEST_F(LensTest, AnEdgeOutOfFocusFadesEvenlyBothWaysOverTheLensesDisc) {
  constexpr int kMiddle = kSize.x / 2;
  // An aperture of 21 mm, 0.53 dioptres outside the sharp zone, with 0.98 milliradians to a pixel.
  constexpr float kRadius = 0.5F * 0.021F * 0.53F / 0.00098F;
  for (const char* place : {"card.position=[-1, 0, 0.39]", "card.position=[-1, 0, -4]"}) {
    const std::vector<float> row = middleRow({place});
    const float white = row[kMiddle - 20];
    const auto fading = std::count_if(&row[kMiddle - 20], &row[kMiddle + 20],
                                      [&](float value) { return value > 0.05F * white && value < 0.95F * white; });
    // That is where a disc has 5% of its area on one side of a line.
    EXPECT_NEAR(fading, 2 * 0.805 * kRadius, 2) << place;
    EXPECT_NEAR(std::accumulate(&row[kMiddle - 20], &row[kMiddle + 20], 0.0) / white, 20, 0.7) << "no light is lost";
    for (int x = kMiddle - 20; x < kMiddle + 20; ++x) EXPECT_LE(row[x + 1], row[x] + 0.01F) << place << x;
    EXPECT_LT(middleRow({place, "display.defocus=0"})[kMiddle + 1], 0.01F) << "a pinhole is sharp";
  }
}

TEST_F(LensTest, ASharpThingHasNoHaloOnABlurredBackground) {
  const auto row = [&](const char* defocus) {
    return middleRow({"wall.type=box", "wall.size=[9, 9, 0.1]", "wall.position=[0, 0, -6]", "wall.material=glowing",
                      "wall.color=#606060", defocus});
  };
  const std::vector<float> pinhole = row("display.defocus=0");
  const std::vector<float> lens = row("display.defocus=3");
  ASSERT_GT(pinhole[kSize.x / 2 - 2], 5 * pinhole[kSize.x / 2 + 2]);
  for (int x = 10; x < kSize.x - 10; ++x) EXPECT_NEAR(lens[x], pinhole[x], x == kSize.x / 2 ? 0.3 : 0.01) << x;
}

TEST_F(LensTest, AnEffectBlursByItsOwnDistanceAndFadesInBehindABlurredEdge) {
  const auto rowWith = [&](const char* card, const char* focus) {
    return middleRow({"lamp.type=lava_lamp", "lamp.position=[0, -0.15, 0]", "glowing.emission=0", card, focus});
  };
  // The pixels in which the light rises from 10% to 90% of what it is at `to`.
  const auto rise = [](const std::vector<float>& row, int from, int to) {
    return std::count_if(&row[from], &row[to],
                         [&](float value) { return value > 0.1F * row[to] && value < 0.9F * row[to]; });
  };
  constexpr int kMiddle = kSize.x / 2;
  constexpr int kPoolEdge = kMiddle - 54;
  EXPECT_LE(rise(rowWith("card.visible=false", "room.focus=1"), kPoolEdge - 12, kPoolEdge + 6), 4);
  EXPECT_GE(rise(rowWith("card.visible=false", "room.focus=1000"), kPoolEdge - 12, kPoolEdge + 6), 7);
  EXPECT_LE(rise(rowWith("card.position=[-1, 0, 0.06]", "room.focus=1"), kMiddle - 10, kMiddle + 10), 1);
  EXPECT_GE(rise(rowWith("card.position=[-1, 0, 0.4]", "room.focus=1"), kMiddle - 10, kMiddle + 10), 6);
}

TEST_F(LensTest, ALightInTheCityOpensIntoADiscThatTwinklesWithoutFlicker) {
  World world = worldOf({"study.remove=true", "room.pitch=0", "room.fov=30", "display.defocus=2", "outside.hour=21"});
  const auto picture = [&] {
    draw(renderer, FrameSnapshot(world), kSize);
    return readPixels(renderer.frame());
  };
  std::vector<vec4> last = picture();
  const auto brightest = std::ranges::max_element(last, {}, &vec4::r) - last.begin();
  const float peak = last[brightest].r;
  int plateau = 0;
  for (int i = 0; i < 31 * 31; ++i) {
    const auto at =
        std::clamp<std::ptrdiff_t>(brightest + (i / 31 - 15) * kSize.x + i % 31 - 15, 0, std::ssize(last) - 1);
    plateau += last[at].r > 0.4F * peak ? 1 : 0;
  }
  EXPECT_GT(plateau, 0.6 * kPi * square(0.02F * kSize.y)) << "the widest disc is 4% of the height";

  std::vector<float> levels{peak};
  for (int frame = 1; frame <= 40; ++frame) {
    world.advanceTo(frame * kTicksPerSecond / 20);
    levels.push_back(picture()[brightest].r);
    EXPECT_NEAR(levels.back(), levels[frame - 1], 0.06F * peak);
  }
  EXPECT_GT(std::ranges::max(levels) - std::ranges::min(levels), 0.04F * peak);
}

TEST_F(LensTest, TheToneCurveRisesFromBlackToWhiteAndADarkSlopeHasNoBands) {
  const auto level = [&](const std::string& emission) {
    const World world = worldOf({scratch.write("card.toml", kCard), "card.position=[0, 0, 0]", "display.vignette=0",
                                 "display.grain=0", "glowing.emission=" + emission});
    return meanIn(draw(renderer, FrameSnapshot(world), {64, 36}), {22, 8}, {42, 28}).g;
  };
  EXPECT_LT(level("0"), 0.5F);
  EXPECT_GT(level("12"), 254.5F);
  // Steps of about a quarter of a level each show in the mean, which they would not without dither.
  float last = level("0.0100");
  for (const char* emission : {"0.0102", "0.0104", "0.0106", "0.0108"}) {
    const float next = level(emission);
    EXPECT_THAT(next - std::exchange(last, next), testing::AllOf(testing::Gt(0.1F), testing::Lt(0.6F)));
  }
}

}  // namespace
}  // namespace glowroom
