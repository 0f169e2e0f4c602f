#include "support/gl_test.hpp"

namespace glowroom {
namespace {

constexpr int kSide = 256;

class SteamTest : public GlTest {
 protected:
  SteamTest() {
    params.look = Look::Classic;
    params.size = vec2(2.001F * Canvas::kHalfHeight);
    params.growth = 2;
    params.grain = params.lightness = params.noise = 0;
    params.growthSeconds = 0;
  }

  std::vector<vec4> draw(const Pane& pane, SteamView view = SteamView::Final) {
    canvas.color.upload(GL_RGBA, GL_FLOAT, scene.data());
    effect.draw(canvas.frame, pane.pose(), mat4(1), {}, view);
    return readPixels(canvas.frame);
  }
  void paint(const std::function<float(int x, int y)>& grey) {
    for (int i = 0; i < kSide * kSide; ++i) scene[i] = vec4(vec3(grey(i % kSide, i / kSide)), 1);
  }
  void setSigma(float pixels) { params.blur = glm::degrees(std::atan(pixels * canvas.frame.pixelAngle())); }
  static float at(const std::vector<vec4>& picture, int x, int y) { return picture[y * kSide + x].r; }

  PaneParams params;
  std::vector<vec4> scene{std::size_t{kSide} * kSide, vec4(0)};
  Canvas canvas{ivec2(kSide), vec3(0), 1};
  SteamEffect effect{context};
};

TEST_F(SteamTest, TheAmountIsTheLesserOfMaskAndS) {
  const auto ramp = std::make_shared<Image>(Image{{256, 1}, {}, {}});
  for (int x = 0; x < 256; ++x) ramp->bytes.insert(ramp->bytes.end(), 4, static_cast<std::uint8_t>(x));
  params.refogSeconds = 10;
  params.drops = 0;
  for (const Look look : {Look::Classic, Look::Physical}) {
    for (const vec2 tAndR : {vec2(0, 0.5F), vec2(0.6F, 0.3F), vec2(1.2F, 1), vec2(0.5F, 0), vec2(2, 1)}) {
      params.look = look;
      params.growth = tAndR.x;
      params.range = tAndR.y;
      Pane pane(params, ramp);
      pane.wipeTo({-1, 0});
      pane.wipeTo({1, 0});
      pane.advance(4 * kTicksPerSecond);
      const std::vector<vec4> steam = draw(pane, SteamView::Steam);
      for (int x = 0; x < kSide; x += 5) {
        const float s = saturate((tAndR.x - ratio(x, 255)) / std::max(tAndR.y, 1e-9F));
        ASSERT_NEAR(at(steam, x, 30), s, 0.004) << x;
        ASSERT_NEAR(at(steam, x, kSide / 2), std::min(s, 0.4F), 0.004) << x;
      }
    }
  }
}

TEST_F(SteamTest, ThePixelIsSceneMixedWithBlurPlusLightness) {
  paint([](int x, int y) { return ratio((x + y) % 2, 1); });
  params.gradient = "even";
  params.growth = 0.7F;
  params.range = 0.5F;
  params.lightness = 0.25F;
  const std::vector<vec4> picture = draw(Pane(params));
  EXPECT_NEAR(at(picture, 100, 100), glm::mix(0.0, 0.5 + 0.1, 0.4), 0.003);
  EXPECT_NEAR(at(picture, 101, 100), glm::mix(1.0, 0.5 + 0.1, 0.4), 0.003);
}

TEST_F(SteamTest, TheBlurIsATrueGaussianOfAMovingEdgeAndPoint) {
  for (const BlurMethod method : {BlurMethod::Reduced, BlurMethod::Full}) {
    for (const float sigma : {1.5F, 3.8F, 4.0F, 7.7F, 8.0F, 15.5F, 16.0F, 24.0F, 32.0F}) {
      for (const int place : {125, 126, 128, 131}) {
        params.blurMethod = method;
        setSigma(sigma);
        paint([&](int x, int) { return x >= place ? 1.0F : 0.0F; });
        const std::vector<vec4> edge = draw(Pane(params));
        paint([&](int x, int y) { return x == place && y == place ? kTau * square(sigma) : 0.0F; });
        const std::vector<vec4> halo = draw(Pane(params));
        vec3 sum(0);
        for (int i = 0; i < kSide * kSide; ++i) sum += halo[i].r * vec3(i % kSide, i / kSide, 1);
        EXPECT_NEAR(sum.z / (kTau * square(sigma)), 1, 0.02) << "all the light is kept, sigma " << sigma;
        // The reduced blur knows where a point is only to within one of its texels, so the halo is compared about its
        // own centre.
        const bool reduced = method != BlurMethod::Full && sigma >= 4;
        const double allowed = !reduced ? 0.012 : sigma <= 16 ? 0.025 : 0.07;  // the full one ends at 3 sigma
        const vec2 centre = vec2(sum) / sum.z;
        EXPECT_NEAR(centre.x, place, sigma / (reduced ? 5 : 200)) << "sigma " << sigma;
        for (int x = 20; x < kSide - 20; ++x) {
          const float offset = ratio(x - place, sigma);
          ASSERT_NEAR(at(edge, x, 128), 0.5 * std::erfc(-(offset + 0.5 / sigma) / std::sqrt(2)), 2.5 / 255)
              << "sigma " << sigma << ", x " << x;
          ASSERT_NEAR(at(halo, x, place), std::exp(-0.5F * square(glm::distance(vec2(x, place), centre) / sigma)),
                      allowed)
              << "sigma " << sigma << ", x " << x;
        }
      }
    }
  }
}

TEST_F(SteamTest, NoBlurShowsTheSharpScene) {
  paint([](int x, int y) { return ratio((x + y) % 2, 1); });
  params.blur = 0;
  EXPECT_EQ(draw(Pane(params)), scene);
}

TEST_F(SteamTest, APackedFrameKeepsTheMeanOfShadesThatItCannotHold) {
  const Canvas packed(ivec2(kSide), vec3(0), 1, gl::kPackedColor);
  params.gradient = "even";
  params.growth = 0.75F;
  params.range = 0.5F;
  for (const float lightness : {0.002F, 0.011F, 0.027F}) {
    params.lightness = lightness;
    packed.color.clear(vec4(0.5F));
    effect.draw(packed.frame, Pane(params).pose(), mat4(1));
    glm::dvec4 sum(0);
    for (const vec4 pixel : readPixels(packed.frame)) sum += pixel;
    // Its steps are 0.008 in red and 0.016 in blue.
    EXPECT_NEAR(sum.r / (kSide * kSide), 0.5 + 0.5 * 0.4 * lightness, 0.0005);
    EXPECT_NEAR(sum.b / (kSide * kSide), 0.5 + 0.5 * 0.4 * lightness, 0.0005);
  }
}

TEST_F(SteamTest, ASmallPaneShowsNothingOfTheFramesBefore) {
  params.look = Look::Physical;
  for (const auto& [sigma, grain] : {std::pair(2.0F, 0.0F), {5.0F, 0.0F}, {13.0F, 0.0F}, {1.0F, 1.0F}}) {
    params.grain = grain;
    setSigma(sigma);
    const auto after = [&](float brightness) {
      params.size = vec2(1);
      paint([&](int, int) { return brightness; });
      draw(Pane(params));
      params.size = vec2(0.04F);
      paint([](int x, int) { return ratio(x % 16, 16); });
      Pane pane(params);
      pane.wipeTo({0.01F, 0});
      return draw(pane);
    };
    EXPECT_TRUE(after(0) == after(20000)) << "sigma " << sigma;
  }
}

TEST_F(SteamTest, OneStrokeIsUnbrokenAndSteamsUpInTheSameTimeAtAnyFrameRate) {
  params.refogSeconds = 4;
  for (const int fps : {15, 60, 240}) {
    Pane pane(params);
    // Far enough on for the mask's clock to start afresh half way through.
    pane.advance(254 * kTicksPerSecond);
    for (int frame = 0; frame < 3 * fps; ++frame) {
      if (frame <= fps / 5) pane.wipeTo({-0.2F + 0.4F * ratio(frame, fps / 5), 0});
      pane.advance(kTicksPerSecond / fps);
      if (frame % (fps / 15) == 0) draw(pane, SteamView::Mask);
    }
    const std::vector<vec4> mask = draw(pane, SteamView::Mask);
    for (int x = 35; x < 221; ++x)
      ASSERT_NEAR(at(mask, x, 128), (3 - 0.2 * (x - 33) / 190) / 4, 0.02) << fps << " fps, x " << x;
    EXPECT_EQ(at(mask, 128, 150), 1);
    pane.advance(toTicks(1.25));
    EXPECT_EQ(at(draw(pane, SteamView::Mask), 220, 128), 1);
  }
}

TEST_F(SteamTest, ABrightThingInFrontChangesNoSteamOutsideItsOutline) {
  const float near = 0.5F;
  glClearTexSubImage(canvas.depth.id(), 0, 101, 101, 0, 41, 41, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &near);
  const auto inside = [](int x, int y) { return std::abs(x - 121) <= 20 && std::abs(y - 121) <= 20; };
  for (const Look look : {Look::Classic, Look::Physical}) {
    params.look = look;
    setSigma(12);
    paint([](int, int) { return 0.2F; });
    const std::vector<vec4> dim = draw(Pane(params));
    paint([&](int x, int y) { return inside(x, y) ? 500.0F : 0.2F; });
    const std::vector<vec4> bright = draw(Pane(params));
    for (int i = 0; i < kSide * kSide; ++i) ASSERT_EQ(bright[i].r, inside(i % kSide, i / kSide) ? 500 : dim[i].r) << i;
    if (look == Look::Classic) {
      EXPECT_NEAR(at(bright, 143, 121), 0.2, 0.002) << "and it leaves no shadow";
    }
  }
}

TEST_F(SteamTest, OldWritingShowsUntilTheGlassIsCleaned) {
  params.look = Look::Physical;
  params.lightness = 0.5F;
  params.drops = 0;
  Pane pane(params);
  const float fresh = at(draw(pane), 128, 128);
  pane.wipeTo({0, 0});
  pane.advance(60 * kTicksPerSecond);
  EXPECT_THAT(at(draw(pane), 128, 128) / fresh, testing::AllOf(testing::Gt(0.7F), testing::Lt(0.96F)));
  pane.cleanGlass();
  EXPECT_EQ(at(draw(pane), 128, 128), fresh);
}

TEST_F(SteamTest, ADropShowsTheSceneUpsideDownInsideADarkRim) {
  params.look = Look::Physical;
  paint([](int, int y) { return y > 128 ? 1.0F : 0.1F; });
  const Pane pane(params);
  PanePose pose = pane.pose();
  pose.drops = {{.radius = 0.06F}};
  canvas.color.upload(GL_RGBA, GL_FLOAT, scene.data());
  effect.draw(canvas.frame, pose, mat4(1), {.ambient = vec3(0), .lights = {}});
  const std::vector<vec4> picture = readPixels(canvas.frame);
  EXPECT_GT(at(picture, 128, 120), 5 * at(picture, 128, 138));
  float rim = kFar;
  for (int x = 140; x < 165; ++x) rim = std::min(rim, at(picture, x, 138));
  EXPECT_LT(rim, 0.5F * at(picture, 128, 138));
}

TEST_F(SteamTest, AnyAllowedParametersDrawFromAnySideWithoutNan) {
  Random random(1);
  Canvas small({48, 48}, vec3(0), 1);
  for (int round = 0; round < 80; ++round) {
    PaneParams any;
    for (const Param& param : kPaneParams) {
      const auto value = randomValue(param, random);
      if (value && random.chance(0.5F) && param.key != "size") param.set(&any, *value);
    }
    any.size = round % 10 == 0 ? vec2(0.02F, 20) : vec2(0.3F);
    Pane pane(any, nullptr, round);
    pane.wipeTo(random.inDisc());
    pane.wipeTo(vec2(0));
    pane.breathe(vec2(0));
    pane.advance(100);
    small.color.clear(vec4(0.1F));
    const mat4 turned =
        glm::rotate(mat4(1), ratio(round % 4, 2) * kPi, vec3(0, 1, 0));  // also edge-on, and from behind
    effect.draw(small.frame, pane.pose(), turned, {.lights = {{vec3(0), vec3(1), 1}}});
    ASSERT_TRUE(allFinite(small.frame)) << "round " << round;
  }
}

TEST_F(SteamTest, TheEffectsWorkInAnyHostStateAndRestoreIt) {
  paint([](int x, int) { return ratio(x % 16, 16); });
  params.look = Look::Physical;
  const auto drawBoth = [&] {
    Pane pane(params);
    pane.wipeTo({0.1F, 0.1F});
    SteamEffect(context).draw(canvas.frame, pane.pose(), mat4(1));
    LampEffect(context).draw(canvas.frame, Lamp().pose(), glm::translate(mat4(1), vec3(0, -0.25F, 0.2F)));
    return readPixels(canvas.frame);
  };
  canvas.color.upload(GL_RGBA, GL_FLOAT, scene.data());
  const std::vector<vec4> expected = drawBoth();
  canvas.color.upload(GL_RGBA, GL_FLOAT, scene.data());

  const gl::Buffer buffer("host");
  buffer.upload(std::array<vec4, 64>{});
  const gl::Framebuffer framebuffer("host");
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
  glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer.id());
  glBindBufferRange(GL_UNIFORM_BUFFER, 0, buffer.id(), 256, 64);
  glBindTextureUnit(2, canvas.depth.id());
  glActiveTexture(GL_TEXTURE2);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 3);
  glViewport(1, 2, 3, 4);
  glScissor(0, 0, 1, 1);
  glViewportIndexedf(1, 5, 6, 7, 8);
  glScissorIndexed(1, 2, 3, 4, 5);
  glDepthRangeIndexed(1, 0.25, 0.5);
  glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_TRUE);
  glBlendFuncSeparate(GL_ZERO, GL_DST_COLOR, GL_ONE, GL_ZERO);
  glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
  glClipControl(GL_UPPER_LEFT, GL_ZERO_TO_ONE);
  glDepthFunc(GL_NEVER);
  glCullFace(GL_FRONT_AND_BACK);
  std::vector<GLenum> watched{GL_RASTERIZER_DISCARD, GL_SCISSOR_TEST, GL_CULL_FACE,     GL_BLEND,
                              GL_DEPTH_TEST,         GL_STENCIL_TEST, GL_CLIP_DISTANCE0};
  for (const GLenum capability : watched) glEnable(capability);
  glDisablei(GL_SCISSOR_TEST, 1);
  watched.insert(watched.end(), {GL_DRAW_FRAMEBUFFER_BINDING,
                                 GL_PIXEL_UNPACK_BUFFER_BINDING,
                                 GL_UNIFORM_BUFFER_BINDING,
                                 GL_TEXTURE_BINDING_2D,
                                 GL_ACTIVE_TEXTURE,
                                 GL_SAMPLER_BINDING,
                                 GL_UNPACK_ROW_LENGTH,
                                 GL_VIEWPORT,
                                 GL_SCISSOR_BOX,
                                 GL_COLOR_WRITEMASK,
                                 GL_BLEND_DST_RGB,
                                 GL_BLEND_EQUATION_RGB,
                                 GL_POLYGON_MODE,
                                 GL_CLIP_ORIGIN,
                                 GL_DEPTH_FUNC,
                                 GL_DEPTH_WRITEMASK,
                                 GL_DEPTH_CLAMP,
                                 GL_CULL_FACE_MODE,
                                 GL_FRONT_FACE,
                                 GL_CURRENT_PROGRAM,
                                 GL_VERTEX_ARRAY_BINDING});
  const auto state = [&] {
    std::map<GLenum, std::array<GLint, 4>> values;
    for (const GLenum name : watched) glGetIntegerv(name, values[name].data());
    std::array<GLfloat, 11> second{static_cast<GLfloat>(glIsEnabledi(GL_SCISSOR_TEST, 1))};
    glGetFloati_v(GL_VIEWPORT, 1, &second[1]);
    glGetFloati_v(GL_SCISSOR_BOX, 1, &second[5]);
    glGetFloati_v(GL_DEPTH_RANGE, 1, &second[9]);
    return std::pair(values, second);
  };
  const auto before = state();
  EXPECT_TRUE(drawBoth() == expected);
  EXPECT_EQ(state(), before);
}

}  // namespace
}  // namespace glowroom
