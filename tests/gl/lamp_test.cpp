#include "glowroom/effects/lamp/wax_grid.hpp"
#include "support/gl_test.hpp"
#include "support/reference_lamp.hpp"

namespace glowroom {
namespace {

using glm::dvec3;
using glm::dvec4;

constexpr ivec2 kSize{160, 320};
constexpr vec3 kTarget{0, 0.2575F, 0};
constexpr float kDistance = 0.5F;

class LampTest : public GlTest {
 protected:
  LampTest() {
    params.look = Look::Classic;
    params.motion = Motion::Keyframed;
  }

  std::vector<vec4> draw(const LampPose& pose, LampView view = LampView::Final) {
    canvas.color.clear(vec4(0));
    effect.draw(canvas.frame, pose, mat4(1), {}, view);
    return readPixels(canvas.frame);
  }

  LampParams params;
  Canvas canvas{kSize, kTarget, kDistance};
  LampEffect effect{context};
};

/// The article's picture for one pixel: premultiplied colour, and the normal, which is zero where there is no wax.
/// Nothing outside the bottle or at its very edge.
std::optional<std::pair<dvec4, dvec3>> published(const LampPose& pose, int x, int y) {
  const LampParams& params = *pose.params;
  const dvec3 direction = glm::normalize(
      dvec3((glm::dvec2(x, y) + 0.5 - 0.5 * glm::dvec2(kSize)) * (2.0 * Canvas::kHalfHeight / kSize.y), -1));
  const auto outside = [&](dvec3 p) {
    return std::max({reference::vesselDistance(params, p), Vessel::kBottom - p.y, p.y - Vessel::kTop});
  };
  dvec3 p = kTarget + vec3(0, 0, kDistance);
  for (int step = 0; step < 300; ++step) p += std::min(outside(p), 1.0) * direction;
  if (outside(p + 0.004 * direction) > -0.0004) return std::nullopt;

  const auto sat = [](auto v) { return glm::clamp(v, 0.0, 1.0); };
  const auto height = [&](dvec3 at) {
    return params.heightWeight *
           glm::smoothstep<double>(params.edge0, params.edge1,
                                   1 - sat(std::abs(params.lightHeight - at.y) * params.heightScale));
  };
  const dvec4 liquid = glm::mix(dvec4(pose.palette.liquidTop), dvec4(pose.palette.liquidBottom), height(p));
  const dvec4 behind(dvec3(liquid) * liquid.a, liquid.a);
  while (reference::field(pose, p) > 1e-7) {
    p += reference::field(pose, p) * direction;
    if (outside(p) > 1e-6) return std::pair(behind, dvec3(0));
  }
  dvec3 normal;
  for (int i = 0; i < 3; ++i)
    normal[i] = reference::field(pose, p + glm::dmat3(1e-6)[i]) - reference::field(pose, p - glm::dmat3(1e-6)[i]);
  normal = glm::normalize(normal);
  const dvec4 wax = glm::mix(dvec4(pose.palette.base), dvec4(pose.palette.outer),
                             std::pow(1 - sat(glm::dot(normal, -direction)), params.rimPower));
  return std::pair(dvec4(sat(dvec3(wax) * sat(height(p) + 0.25)) * wax.a, wax.a) + (1 - wax.a) * behind, normal);
}

TEST_F(LampTest, SurfaceAndShadingFollowThePublishedFormulas) {
  params.blobs = 20;
  params.rimPower = 1.5F;
  params.edge0 = 0.1F;
  params.edge1 = 0.9F;
  for (const auto& [tracer, allowed] :
       {std::pair(Tracer::Exact, 0.002), {Tracer::Fast, 0.004}, {Tracer::Plain, 0.04}}) {
    params.tracer = tracer;
    const LampPose pose = Lamp(params, {.outer = Color{0xffc23cc0}}).pose();
    const std::vector<vec4> colors = draw(pose);
    const std::vector<vec4> normals = draw(pose, LampView::Normals);
    double count = 0;
    double wax = 0;
    double wrong = 0;
    for (int i = 0; i < kSize.x * kSize.y; i += 3) {
      const auto expected = published(pose, i % kSize.x, i / kSize.x);
      if (!expected) continue;
      const auto& [color, normal] = *expected;
      ++count;
      wax += normal != dvec3(0) ? 1 : 0;
      const bool shaded =
          largest(glm::abs(toLevels(color) - toLevels(colors[i]))) <= 4 && std::abs(color.a - colors[i].a) < 0.01;
      const bool placed =
          glm::distance(vec3(normals[i]), normal == dvec3(0) ? vec3(0) : vec3(0.5 + 0.5 * normal)) < 0.03;
      wrong += shaded && placed ? 0 : 1;
    }
    EXPECT_GT(wax, 2000);
    EXPECT_LT(wrong / count, allowed) << "tracer " << static_cast<int>(tracer);
  }
}

/// Pixels may differ along an outline, but never in a patch, as a small sphere that was missed would.
void expectSameWax(const std::vector<vec4>& fast, const std::vector<vec4>& exact) {
  const auto differs = [&](std::size_t i) { return largest(glm::abs(fast[i] - exact[i])) > 12.0F / 255; };
  double wax = 0;
  double wrong = 0;
  int patches = 0;
  for (std::size_t i = 0; i + kSize.x + 1 < fast.size(); ++i) {
    wax += exact[i].a > 0 ? 1 : 0;
    wrong += differs(i) ? 1 : 0;
    patches += differs(i) && differs(i + 1) && differs(i + kSize.x) && differs(i + kSize.x + 1) ? 1 : 0;
  }
  EXPECT_GT(wax, 5000);
  EXPECT_LT(wrong, 0.004 * wax);
  EXPECT_EQ(patches, 0);
}

TEST_F(LampTest, TheFastTracerFindsTheSameWaxAsTheExactOne) {
  struct Case {
    Look look;
    Motion motion;
    int blobs;
    float smoothness;
  };
  for (const Case& one : {Case{Look::Classic, Motion::Keyframed, 150, 0.013F},
                          {Look::Classic, Motion::Keyframed, 30, 0},
                          {Look::Classic, Motion::Keyframed, 10, 0.06F},
                          {Look::Classic, Motion::Simulated, 12, 0.013F},
                          {Look::Physical, Motion::Simulated, 40, 0.013F}}) {
    params.look = one.look;
    params.motion = one.motion;
    params.blobs = one.blobs;
    params.smoothness = one.smoothness;
    params.tracer = Tracer::Fast;
    const std::vector<vec4> fast = draw(Lamp(params).pose(), LampView::Normals);
    params.tracer = Tracer::Exact;
    const std::vector<vec4> exact = draw(Lamp(params).pose(), LampView::Normals);
    SCOPED_TRACE(testing::Message() << one.blobs << " blobs, blend " << one.smoothness);
    expectSameWax(fast, exact);
  }
}

TEST_F(LampTest, HugeOverlappingShapesOverflowTheGridAndAreStillFound) {
  params.blobs = kMaxBlobs;
  params.smoothness = 0;
  const auto normals = [&](Tracer tracer) {
    params.tracer = tracer;
    LampPose pose = Lamp(params).pose();
    // Specks keep the cells small, while the others, mostly below the bottle, each cover thousands.
    for (std::size_t i = 0; i < pose.shapes.size(); ++i) {
      pose.shapes[i] = i % 4 == 0 ? WaxShape{{0, -0.02F, 0}, 0.26F} : WaxShape{{0, 0.3F, 0}, 0.0001F};
    }
    pose.shapes.back() = {{0, 0.33F, 0}, 0.015F};
    WaxGrid grid;
    grid.pack(pose);
    grid.cull(Vessel(params).bounds(), params.blend());
    EXPECT_EQ(grid.size, ivec3(1));
    return draw(pose, LampView::Normals);
  };
  expectSameWax(normals(Tracer::Fast), normals(Tracer::Exact));
}

TEST_F(LampTest, ThePictureFilledInBetweenRaysIsTheExactOneAtAnySize) {
  Random random(3);
  for (int round = 0; round < 12; ++round) {
    params.look = round % 2 == 0 ? Look::Classic : Look::Physical;
    params.motion = round % 4 < 2 ? Motion::Keyframed : Motion::Simulated;
    params.blobs = std::array{4, 20, 60}.at(round % 3);
    params.smoothness = random.between(0.002F, 0.025F);
    params.vesselBlend = round < 4 ? 0 : 0.004F;
    // From close by to a few blocks wide, and from above and below.
    const vec3 eye =
        kTarget + (0.16F + 0.015F * square(ratio(round, 1))) * glm::normalize(vec3(0.8F * random.inDisc(), 1));
    canvas.frame.view = glm::lookAt(eye, kTarget, vec3(0, 1, 0));
    params.tracer = Tracer::Fast;
    const std::vector<vec4> fast = draw(Lamp(params, {}, round).pose());
    params.tracer = Tracer::Exact;
    const std::vector<vec4> exact = draw(Lamp(params, {}, round).pose());
    // The physical look's soft edges fade out against black here, where a level is very little light.
    const float allowed = params.look == Look::Classic ? 8 : 20;
    double bottle = 0;
    double wrong = 0;
    for (std::size_t i = 0; i < fast.size(); ++i) {
      bottle += exact[i].a > 0 ? 1 : 0;
      wrong += largest(glm::abs(toLevels(fast[i]) - toLevels(exact[i]))) > allowed ? 1 : 0;
    }
    EXPECT_GT(bottle, 1000);
    EXPECT_LT(wrong, 0.003 * bottle + 10) << "round " << round << " of " << bottle;
  }
}

TEST_F(LampTest, ABlobInFrontOfAnotherHasAFalseBrightEdgeOnlyInClassic) {
  params.bubbles = 0;
  const auto edgeExcess = [&](Look look) {
    params.look = look;
    LampPose pose = Lamp(params).pose();
    pose.shapes = {{{0, kTarget.y, -0.012F}, 0.03F}, {{0, kTarget.y, 0.027F}, 0.009F}};
    const std::vector<vec4> picture = draw(pose);
    // Along the middle row, across the small blob and a little past it: the brightest, against either side.
    const auto green = [&](int x) { return toLevels(picture[kSize.y / 2 * kSize.x + kSize.x / 2 + x]).g; };
    float brightest = 0;
    for (int x = 0; x < 22; ++x) brightest = std::max(brightest, green(x));
    return brightest - std::max(green(0), green(22));
  };
  EXPECT_GT(edgeExcess(Look::Classic), 25);
  EXPECT_LT(edgeExcess(Look::Physical), 4);
}

TEST_F(LampTest, ThinWaxGlowsAndTheLiquidMagnifies) {
  params.look = Look::Physical;
  LampPose pose = Lamp(params).pose();
  const auto middleGreen = [&](float radius) {
    pose.shapes = {{kTarget, radius}};
    return toLevels(draw(pose)[kSize.y / 2 * kSize.x + kSize.x / 2]).g;
  };
  const float thin = middleGreen(0.005F);
  EXPECT_GT(thin, middleGreen(0.02F) + 40);
  const std::vector<vec4> normals = draw(pose, LampView::Normals);
  const auto width =
      std::ranges::count_if(std::span(normals).subspan(kSize.y / 2 * kSize.x, kSize.x), [](vec4 p) { return p.a > 0; });
  EXPECT_NEAR(static_cast<double>(width) * canvas.frame.pixelAngle() * kDistance / 0.04, 1.34, 0.05);
}

TEST_F(LampTest, NearerThingsHideIt) {
  const float near = 0.5F;
  glClearTexSubImage(canvas.depth.id(), 0, 0, 0, 0, kSize.x / 2, kSize.y, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &near);
  const std::vector<vec4> picture = draw(Lamp(params).pose());
  EXPECT_EQ(picture[kSize.y / 2 * kSize.x + kSize.x / 2 - 1], vec4(0));
  EXPECT_GT(picture[kSize.y / 2 * kSize.x + kSize.x / 2].a, 0);
}

TEST_F(LampTest, AnyAllowedParametersDrawFromAnywhereWithoutNan) {
  Random random(1);
  const std::array eyes{vec3(0, 0.26F, 0.5F),   vec3(0, 0.7F, 0),  vec3(0, 0.26F, 0),
                        vec3(0.01F, 0.372F, 0), vec3(0, -0.2F, 0), vec3(0, 0.2F, 0.056F)};
  Canvas small({48, 48}, kTarget, kDistance);
  for (int round = 0; round < 150; ++round) {
    LampParams any;
    Scheme scheme;
    for (const Param& param : kLampParams) {
      const auto value = randomValue(param, random);
      if (value && random.chance(0.4F) && param.key != "tracer") param.set(&any, *value);
    }
    for (const Param& param : kSchemeParams) param.set(&scheme, randomValue(param, random).value());
    const vec3 eye = eyes.at(round % eyes.size());
    small.frame.view = glm::lookAt(eye, vec3(0, 0.2F, 0) - vec3(0, 0, eye.y == 0.2F ? 1 : 0),
                                   eye.z == 0 ? vec3(0, 0, 1) : vec3(0, 1, 0));
    small.color.clear(vec4(0.1F));
    effect.draw(small.frame, Lamp(any, scheme, round).pose(), mat4(1));
    ASSERT_TRUE(allFinite(small.frame)) << "round " << round;
  }
}

}  // namespace
}  // namespace glowroom
