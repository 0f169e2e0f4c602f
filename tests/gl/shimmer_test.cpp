#include "glowroom/effects/shimmer_effect.hpp"

#include "support/gl_test.hpp"

namespace glowroom {
namespace {

constexpr int kSide = 256;
constexpr float kDistance = 0.4F;

class ShimmerTest : public GlTest {
 protected:
  /// Over a ramp, whose red and green say where each pixel is.
  std::vector<vec4> drawOverRamp() {
    canvas.color.upload(GL_RGBA, GL_FLOAT, ramp.data());
    effect.draw(canvas.frame, Shimmer(params).pose(), mat4(1));
    return readPixels(canvas.frame);
  }

  /// The root mean square, in pixels, of how far aside the pixels look.
  float shiftOverRamp() {
    const std::vector<vec4> picture = drawOverRamp();
    float sum = 0;
    for (std::size_t i = 0; i < ramp.size(); ++i) sum += square(kSide * glm::distance(vec2(picture[i]), vec2(ramp[i])));
    return std::sqrt(ratio(sum, ramp.size()));
  }

  /// The sum of each channel, over black.
  vec4 lightWith(const Surroundings& surroundings, ivec4 region = {0, 0, kSide, kSide}) {
    canvas.color.clear(vec4(0));
    effect.draw(canvas.frame, Shimmer(params).pose(), mat4(1), surroundings);
    const std::vector<vec4> picture = readPixels(canvas.frame);
    vec4 sum(0);
    for (int y = region.y; y < region.w; ++y) {
      for (int x = region.x; x < region.z; ++x) sum += picture[y * kSide + x];
    }
    return sum;
  }

  void putWall(float distance, int width = kSide) {
    const vec4 clip = canvas.frame.projection * vec4(0, 0, -distance, 1);
    const float depth = 0.5F + 0.5F * clip.z / clip.w;
    glClearTexSubImage(canvas.depth.id(), 0, 0, 0, 0, width, kSide, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &depth);
  }

  ShimmerParams params;
  std::vector<vec4> ramp = [] {
    std::vector<vec4> pixels(std::size_t{kSide} * kSide);
    for (int i = 0; i < kSide * kSide; ++i) pixels[i] = vec4(vec2(i % kSide, i / kSide) / float{kSide}, 0, 1);
    return pixels;
  }();
  Canvas canvas{ivec2(kSide), {0, 0.085F, 0}, kDistance};
  ShimmerEffect effect{context};
};

TEST_F(ShimmerTest, DryAirShiftsWhatIsBehindItByItsRefractionAndByHowFarBehindThatIs) {
  params.vapour = 0;
  params.refraction = 0;
  EXPECT_EQ(drawOverRamp(), ramp);
  params.refraction = 0.5F;
  const float half = shiftOverRamp();
  params.refraction = 1;
  const float full = shiftOverRamp();
  EXPECT_GT(full, 0.4);
  EXPECT_NEAR(full / half, 2, 0.1);
  const std::vector<vec4> picture = drawOverRamp();
  EXPECT_TRUE(std::ranges::all_of(picture, [](vec4 pixel) { return pixel.b == 0; })) << "it adds no light";
  for (int y = 0; y < kSide; ++y) ASSERT_EQ(picture[y * kSide + 20], ramp[y * kSide + 20]) << "outside the column";

  putWall(2 * kDistance);
  EXPECT_NEAR(shiftOverRamp() / full, 0.5, 0.05);
}

TEST_F(ShimmerTest, VapourTakesItsLightsColourShinesMostAgainstItAndThinsAsItRises) {
  params.refraction = 0;
  const auto litFrom = [](vec3 position) {
    return Surroundings{.ambient = vec3(0), .lights = {{position, {1, 0.5F, 0}}}};
  };
  const vec4 backlit = lightWith(litFrom({0, 0.085F, -1}));
  EXPECT_GT(backlit.r, 50);
  EXPECT_NEAR(backlit.g / backlit.r, 0.5, 0.01);
  EXPECT_EQ(backlit.b, 0);
  EXPECT_GT(backlit.r, 4 * lightWith(litFrom({0, 0.085F, 1})).r);
  EXPECT_NEAR(lightWith(litFrom({0, 0.085F, -2})).r / backlit.r, 0.25, 0.02);
  EXPECT_GT(lightWith({}, {0, 0, kSide, kSide / 2}).a, 1.5F * lightWith({}, {0, kSide / 2, kSide, kSide}).a);
}

TEST_F(ShimmerTest, AThingInFrontHidesItAndIsNotSmearedIntoIt) {
  params.refraction = 1;
  params.vapour = 0;
  for (std::size_t i = 0; i < ramp.size(); ++i) ramp[i].b = i % kSide < kSide / 2 ? 100 : 0;
  const float insideItsBounds = kDistance - 0.95F * Plume::bounds(params).max.z;
  for (const float distance : {insideItsBounds, 0.5F * kDistance}) {
    putWall(distance, kSide / 2);
    const std::vector<vec4> picture = drawOverRamp();
    for (std::size_t i = 0; i < ramp.size(); ++i) ASSERT_NEAR(picture[i].b, ramp[i].b, 0.5) << distance << " " << i;
  }
  params.vapour = 4;
  EXPECT_EQ(lightWith({}, {0, 0, kSide / 2, kSide}), vec4(0));
  EXPECT_GT(lightWith({}, {kSide / 2, 0, kSide, kSide}).r, 5);
}

TEST_F(ShimmerTest, ItFadesOutInsideItsBoundsAndShowsNothingOfTheFramesBefore) {
  params = {.vapour = 8, .refraction = 0, .curl = 2};
  const vec4 first = lightWith({});
  Random random(2);
  for (int round = 0; round < 20; ++round) {
    canvas.frame.view =
        glm::translate(mat4(1), vec3(0.02F * random.inDisc() - vec2(0, 0.085F), -random.between(0.5F, 0.9F)));
    canvas.color.clear(vec4(0));
    effect.draw(canvas.frame, Shimmer(params, round).pose(), mat4(1));
    const std::vector<vec4> picture = readPixels(canvas.frame);
    const ivec4 region(screenExtent(Plume::bounds(params), canvas.frame.clipFromWorld()) * float{kSide});
    for (int y = region.y; y < region.w; ++y) {
      ASSERT_LT(std::max(picture[y * kSide + region.x].a, picture[y * kSide + region.z].a), 0.004) << "round " << round;
    }
  }
  canvas.frame.view = glm::translate(mat4(1), -vec3(0, 0.085F, kDistance));
  EXPECT_NEAR(lightWith({}).a / first.a, 1, 0.002);
}

TEST_F(ShimmerTest, AnyAllowedParametersDrawFromAnywhereWithoutNanAndLeaveTheHostsState) {
  Random random(1);
  Canvas small({48, 48}, vec3(0), 1);
  glEnable(GL_RASTERIZER_DISCARD);
  for (int round = 0; round < 150; ++round) {
    ShimmerParams any;
    for (const Param& param : kShimmerParams) {
      if (random.chance(0.6F)) param.set(&any, randomValue(param, random).value());
    }
    const vec3 middle(0, 0.5F * any.height, 0);
    const vec3 eye =
        middle + any.height * std::array{vec3(0, 0, 2), vec3(0, 2, 0), vec3(0, -2, 0), vec3(0, 0, 0.01F)}.at(round % 4);
    small.frame.view = glm::lookAt(eye, middle, eye.z == 0 ? vec3(0, 0, 1) : vec3(0, 1, 0));
    small.color.clear(vec4(0.1F));
    effect.draw(small.frame, Shimmer(any, round).pose(), mat4(1), {.lights = {{middle, vec3(320)}}});
    ASSERT_TRUE(allFinite(small.frame)) << "round " << round;
  }
  EXPECT_TRUE(glIsEnabled(GL_RASTERIZER_DISCARD));
  EXPECT_GT(lightWith({}).a, 0);
}

TEST_F(ShimmerTest, TheBasinsVapourShowsInTheMirror) {
  Renderer renderer(context);
  const auto picture = [&](const char* vapour) {
    return draw(renderer, FrameSnapshot(worldOf({"bathroom", "window.growth=0", "basin_vapour.color=#00ff00", vapour})),
                {480, 270});
  };
  const World world = worldOf({"bathroom"});
  const Opening& mirror = *world.renderScene()->openingOf("window");
  const vec3 inColumn = transformPoint(world.scene().worldFromNode(world.scene().named("basin_vapour")), {0, 0.13F, 0});
  const vec3 image = inColumn - 2 * glm::dot(inColumn - mirror.centre(), mirror.normal()) * mirror.normal();
  const Image with = picture("basin_vapour.vapour=8");
  const Image without = picture("basin_vapour.vapour=0");
  for (const vec3 point : {inColumn, image}) {
    const ivec2 at(vec2(240, 135) + world.lens().project(point).value() * vec2(270, -270));
    const vec3 change = meanIn(with, at - 10, at + 10) - meanIn(without, at - 10, at + 10);
    EXPECT_GT(change.g - change.r, 6);
  }
}

}  // namespace
}  // namespace glowroom
