#include <malloc.h>

#include "glowroom/app/viewer/shader_prewarm.hpp"
#include "support/child.hpp"
#include "support/gl_test.hpp"
#include "support/models.hpp"
#include "support/pictures.hpp"

namespace glowroom {
namespace {

/// With the formats that a GPU gets. The other suites run the real program, which on Mesa takes those for software.
class RendererTest : public GlTest {
 protected:
  RendererTest() { context.device().software = false; }
};

constexpr Ticks kSecond = kTicksPerSecond;

void set(World& world, const std::string& assignment) { world.handle(Event::set({parseAssignment(assignment)})); }

vec3 colorAt(const Image& image, vec2 point) {
  const ivec2 centre(0.5F * vec2(image.size) + point * vec2(image.size.y, -image.size.y));
  return meanIn(image, centre - 2, centre + 2);
}

TEST_F(RendererTest, WhatIsCachedEqualsAFreshDrawAfterAnyEdit) {
  World world = worldOf();
  Renderer kept(context);
  Image before = draw(kept, FrameSnapshot(world));
  draw(kept, FrameSnapshot(world));
  EXPECT_FALSE(kept.redrewRoom());
  for (const char* edit : {"lamp.scheme=ocean", "mug.position=[0.1, 0, 0]", "walnut.color=#ffffff", "outside.hour=16",
                           "lamp.outline=rocket", "hall_light.strength=3", "book_pile.remove=true",
                           "window.mirror=true", "display.camera=lamp"}) {
    world.handle(
        {.kind = Event::Kind::Down, .point = inView(world, "window", {-0.2F, ratio(world.now(), 8000) - 0.3F, 0})});
    set(world, edit);
    light.latest(world.renderScene());  // as the viewer would, which starts a draft
    world.advanceTo(world.now() + kSecond / 2);
    const Image cached = draw(kept, FrameSnapshot(world));
    Renderer fresh(context);
    const auto freshLight = std::make_shared<const Lightmap>(
        bakeLightmap(LayoutBuilder().build(world.scene(), {}).renderScene, BakeEffort::Full));
    EXPECT_EQ(fractionDiffering(cached, Readback::now(fresh.draw(FrameSnapshot(world), freshLight, {cached.size})), 0),
              0)
        << edit;
    EXPECT_GT(fractionDiffering(cached, std::exchange(before, cached), 8), 0.005) << edit;
  }
}

TEST_F(RendererTest, ThePackedSceneLooksTheSameAsTheWideOneStillOrMoving) {
  for (const char* scene : {"room", "bathroom"}) {
    const World world = worldOf({scene});
    const auto picture = [&](bool software, bool editing) {
      context.device().software = software;
      Renderer renderer(context);
      return Readback::now(renderer.draw(FrameSnapshot(world), light.finished(world.renderScene()),
                                         {.size = {320, 180}, .editing = editing}));
    };
    const Image wide = picture(true, false);
    // The lights' discs are blended, which cannot be dithered, so each adds its rounding where they overlap.
    EXPECT_LT(fractionDiffering(wide, picture(false, false), 3), 0.001) << scene;
    EXPECT_LT(fractionDiffering(wide, picture(false, true), 4), 0.005) << scene;
  }
}

TEST_F(RendererTest, TheRoomTakesTheLampsColourAndItsShadows) {
  World world = worldOf({"floor_lamp.visible=false", "hall_light.strength=0", "outside.light=0"});
  Renderer renderer(context);
  const vec2 wall = inView(world, "study", {-0.74F, 1.1F, 0});
  const vec3 warm = colorAt(draw(renderer, FrameSnapshot(world)), wall);
  EXPECT_GT(warm.r, warm.b + 40);
  set(world, "lamp.scheme=ocean");
  world.advanceTo(2 * kSecond);
  const vec3 cool = colorAt(draw(renderer, FrameSnapshot(world)), wall);
  EXPECT_GT(cool.b, cool.r + 20);
  EXPECT_FALSE(renderer.redrewRoom());

  world.handle(Event::set({{"screen", "type", "box"},
                           {"screen", "position", vec3(-0.51F, 1, 0.14F)},
                           {"screen", "size", vec3(0.01F, 0.5F, 0.22F)}}));
  EXPECT_LT(colorAt(draw(renderer, FrameSnapshot(world)), wall).b, 0.6F * cool.b);
}

TEST_F(RendererTest, AMirrorShowsTheLampWhereItsReflectionIs) {
  const World world = worldOf({"bathroom", "window.growth=0"});
  Renderer renderer(context);
  const Image picture = draw(renderer, FrameSnapshot(world), {480, 270});
  const Opening& mirror = *std::ranges::find_if(world.renderScene()->openings, &Opening::mirror);
  const vec3 pool = world.renderScene()->emitters[0].bottom;
  const vec2 image =
      world.lens().project(pool - 2 * glm::dot(pool - mirror.centre(), mirror.normal()) * mirror.normal()).value();
  ASSERT_EQ(world.pick(image).node, "window");
  EXPECT_GT(colorAt(picture, image).r, 225);
  EXPECT_LT(colorAt(picture, image + vec2(-0.06F, 0.2F)).r, 180);
}

TEST_F(RendererTest, ALoopsSeamIsNoLargerThanItsOtherSteps) {
  const Scratch scratch;
  World world = worldOf({scratch.write(
      "wipe.toml", "events = [{at=1.5, down=[0,0.2]}, {at=1.6, move=[0.3,0.1]}, {at=1.6, up=[0.3,0.1]}]")});
  constexpr int kFrames = 45;
  constexpr Ticks kStep = kSecond / 15;
  Loop loop(world, kFrames * kStep);
  Renderer renderer(context);
  std::vector<Image> frames;
  frames.reserve(kFrames);
  for (int frame = 0; frame < kFrames; ++frame) frames.push_back(draw(renderer, loop.at(frame * kStep)));
  std::vector<double> steps;
  for (int frame = 1; frame < kFrames; ++frame) steps.push_back(meanDifference(frames[frame - 1], frames[frame]));
  std::ranges::sort(steps);
  EXPECT_LE(meanDifference(frames.back(), frames.front()), steps[steps.size() * 9 / 10]);
  EXPECT_GT(meanDifference(frames.back(), draw(renderer, FrameSnapshot(world))), 3 * steps[steps.size() / 2])
      << "without the loop it would jump";
}

TEST_F(RendererTest, MotionIsAsSmoothAfterDaysAsAtTheStart) {
  Renderer renderer(context);
  for (const int days : {0, 1, 7, 30}) {
    World world = worldOf({"lamp.motion=keyframed", "window.drops=0", "window.growth=2"});
    world.advanceTo(toTicks(days * 86400.0 + 7));
    Image last = draw(renderer, FrameSnapshot(world));
    std::vector<double> steps;
    for (int frame = 0; frame < 6; ++frame) {
      world.advanceTo(world.now() + 2);
      const Image next = draw(renderer, FrameSnapshot(world));
      steps.push_back(meanDifference(next, std::exchange(last, next)));
    }
    EXPECT_GT(std::ranges::min(steps), 0.6 * std::ranges::max(steps)) << days << " days";
  }
}

TEST_F(RendererTest, TheDrawingOnTheGlassSurvivesResizing) {
  World world = worldOf({"display.camera=window", "display.speed=0"});
  world.handle({.kind = Event::Kind::Down});
  Renderer renderer(context);
  const Image before = draw(renderer, FrameSnapshot(world), {320, 180}, "mask");
  EXPECT_EQ(pixel(before, 160, 90), vec3(0));
  for (int round = 0; round < 100; ++round) {
    const ivec2 size = std::array{ivec2(1, 1), ivec2(1, 900), ivec2(900, 1), ivec2(33, 17)}.at(round % 4);
    world.setAspect(ratio(size.x, size.y));
    draw(renderer, FrameSnapshot(world), size);
    ASSERT_TRUE(allFinite(renderer.frame()));
  }
  EXPECT_EQ(fractionDiffering(before, draw(renderer, FrameSnapshot(world), {320, 180}, "mask"), 0), 0);
}

/// A model of glass, with a normal map, no tangents and no texture coordinates to make them from.
std::string awkwardModel(const Scratch& scratch) {
  Gltf model;
  model.attributes().erase("TEXCOORD_0");
  model.material()["normalTexture"]["index"] = 0;
  model.material()["extensions"]["KHR_materials_transmission"]["transmissionFactor"] = 0.5;
  return scratch.write("model.glb", model.asGlb());
}

TEST_F(RendererTest, AnyAllowedSceneDrawsWithoutNan) {
  // The room's last step clamps, which would hide a NaN, so here it passes one on.
  const Scratch scratch;
  std::string layers(findEmbedded("shaders/room/layers.glsl").value());
  layers.replace(layers.find("void writeSteady"), 0,
                 "#define clamp(x, low, high) mix(clamp(x, low, high), x, isnan(x))\n");
  scratch.write("room/layers.glsl", layers + "#undef clamp\n");
  context.device().shaders.setFolder(scratch.path);
  context.device().software = true;
  Renderer renderer(context);
  for (std::uint32_t seed = 0; seed < 6; ++seed) {
    Random random(seed);
    auto setup = setupOf({"facade.remove=true", "bookcase.remove=true", awkwardModel(scratch),
                          seed % 2 == 0 ? "outside.image=" : SOURCE_FOLDER "/tests/fixtures/ramp.png"});
    Patch patch;
    for (const Node& node : setup.scene.nodes()) {
      if (node.type->placed && node.placement.parent != "desk" && node.as<Light>() == nullptr) continue;
      for (const Param& param : node.type->params) {
        const auto value = randomValue(param, random);
        if (value && random.chance(0.4F) && param.key != "tracer")
          patch.push_back({node.name, std::string(param.key), *value});
      }
    }
    setup.scene.apply(patch);
    World world(setup, 1.78F);
    renderer.draw(FrameSnapshot(world),
                  std::make_shared<const Lightmap>(bakeLightmap(world.renderScene(), BakeEffort::Draft)), {{160, 90}});
    EXPECT_TRUE(allFinite(renderer.frame())) << "seed " << seed;
  }
  EXPECT_EQ(context.device().shaders.error(), "");

  if (!Context(HeadlessContext::load).device().software) return;  // NVIDIA's driver loses this NaN on the way
  scratch.write("room/material.glsl",
                std::string(findEmbedded("shaders/room/material.glsl").value()) +
                    "#define surfaceAt(uv) Surface(sqrt(-1.0 - uShape.color), vec2(0), 1.0, 0.0)\n");
  context.device().shaders.reload();
  draw(renderer, FrameSnapshot(worldOf()), {160, 90});
  EXPECT_FALSE(allFinite(renderer.frame())) << "a NaN in a material would be seen";
}

TEST_F(RendererTest, LowAndMediumQualityAreTheSamePictureWithLessDetail) {
  const World world = worldOf();
  Renderer renderer(context);
  const Image high = draw(renderer, FrameSnapshot(world), {640, 360});
  for (const bool moving : {false, true}) {
    double lastError = 0.3;
    for (const auto& [quality, width] : {std::pair(Quality::Medium, 480), {Quality::Low, 320}}) {
      const Image picture = Readback::now(renderer.draw(FrameSnapshot(world), light.finished(world.renderScene()),
                                                        {high.size, kShowFinal, quality, moving}));
      EXPECT_EQ(renderer.frame().size.x, width);
      const double error = meanDifference(picture, high);
      EXPECT_THAT(error, testing::AllOf(testing::Gt(std::exchange(lastError, error)), testing::Lt(6)));
      EXPECT_LT(largest(glm::abs(meanIn(picture, {0, 0}, high.size) - meanIn(high, {0, 0}, high.size))), 2);
      for (const ivec2 shift : {ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
        const Image shifted = painted(high.size, [&](int x, int y) {
          const ivec2 from = glm::clamp(ivec2(x, y) + shift, ivec2(0), high.size - 1);
          return ivec4(pixel(picture, from.x, from.y) + 0.5F, 255);
        });
        EXPECT_GT(meanDifference(shifted, high), error) << "it lines up best as it is, at " << width;
      }
    }
  }
}

TEST_F(RendererTest, SteamBlursALampBehindItAndNotOneInFront) {
  // The pane is long and askew, so that its centre is farther away than either lamp.
  const Scratch scratch;
  const std::string scene = scratch.write("scene.toml", R"(
study = { remove = true }
room = { target = [0, 0.25, 0], yaw = 0, pitch = 0, distance = 1 }
near = { type = "lava_lamp", position = [-0.15, 0, 0.35] }
far = { type = "lava_lamp", position = [0.15, 0, -0.35] }
glass = { type = "pane", position = [2, 0.25, -1], rotation = [0, 26.6, 0], size = [6, 2], look = "classic", growth = 2, grain = 0, lightness = 0, blur = 3 }
display = { bloom = 0 })");
  Renderer renderer(context);
  const World steamed = worldOf({scene});
  const Image with = draw(renderer, FrameSnapshot(steamed));
  const Image without = draw(renderer, FrameSnapshot(worldOf({scene, "glass.blur=0"})));
  const auto change = [&](const char* lamp) {
    const vec2 pool = inView(steamed, lamp, {0, 0.145F, 0});
    return std::abs(colorAt(with, pool).r - colorAt(without, pool).r);
  };
  EXPECT_LT(change("near"), 3);
  EXPECT_GT(change("far"), 25);
}

TEST_F(RendererTest, ThePictureDoesNotDependOnTheOrderOfNodes) {
  const auto picture = [&](const Arguments& first) {
    Renderer renderer(context);
    return draw(renderer, FrameSnapshot(worldOf(first + Arguments{"lamp.remove=true", "a.type=lava_lamp",
                                                                  "a.position=[-0.4, 0.75, 0.2]", "b.type=lava_lamp",
                                                                  "b.position=[0.1, 0.75, 0.2]"})));
  };
  EXPECT_EQ(fractionDiffering(picture({"a.type=group"}), picture({"b.type=group"}), 0), 0);
}

TEST_F(RendererTest, APassIsTimedRightAcrossAWrapOfTheGpusClock) {
  // As on Intel: 36 bits, a millisecond on at each reading, and starting just short of the end.
  static std::map<GLuint, GLuint64> stamps;
  glQueryCounter = [](GLuint query, GLenum) {
    stamps.emplace(query, (stamps.size() * 1'000'000 - 500'000) % (1ULL << 36));
  };
  glGetQueryiv = [](GLenum, GLenum, GLint* bits) { *bits = 36; };
  glGetQueryObjectui64v = [](GLuint query, GLenum what, GLuint64* value) {
    *value = what == GL_QUERY_RESULT ? stamps.at(query) : 1;
  };
  gl::Timers& timers = context.device().timers;
  timers.setEnabled(true);
  timers.startPass("pass");
  timers.endFrame();
  EXPECT_DOUBLE_EQ(timers.latest().at(0).milliseconds, 1);
}

TEST_F(RendererTest, ASoakKeepsMemoryAndGlObjectsFlat) {
  Renderer renderer(context);
  World world =
      worldOf({"lamp.parent=", "window.parent=", "study.remove=true", "model.type=model", "window.max_drops=100"});
  Random random(1);
  std::vector<int> objects;
  std::vector<double> megabytes;
  for (int lap = 0; lap < 18; ++lap) {
    for (int step = 0; step < 10; ++step) {
      world.handle(randomPointerEvent(random));
      world.advanceTo(world.now() + 3 * kSecond);
      auto files = setupOf({SOURCE_FOLDER "/tests/fixtures/ramp.png", SOURCE_FOLDER "/tests/fixtures/tetrahedron.obj"});
      world.setResources(files.resources);
      world.handle(Event::set({{"outside", "image", step % 2 == 0 ? files.resources.files.begin()->first.path : ""},
                               {"model", "file", files.resources.files.rbegin()->first.path},
                               {"window", "mirror", step % 3 == 1}}));
      context.device().shaders.reload();
      draw(renderer, FrameSnapshot(world), ivec2(16) + ivec2(random.index(80), random.index(80)));
    }
    world.handle({.kind = Event::Kind::Look, .node = "window"});
    world.advanceTo(world.now() + 3 * kSecond);
    draw(renderer, FrameSnapshot(world), {64, 64});
    objects.push_back(gl::Object::liveCount());
    megabytes.push_back(static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6);
  }
  EXPECT_LE(objects.back(), objects[5] + 6) << "the blurs may each have grown a level";
  // Single readings jump by up to 20 MB and fall back, so the floors of two stretches are compared. The driver is
  // still compiling shaders in the first laps.
  EXPECT_LT(std::ranges::min(std::span(megabytes).last(6)), std::ranges::min(std::span(megabytes).subspan(6, 6)) + 5);
}

TEST_F(RendererTest, ThePrewarmListsAllThatTheUsualEditsNeed) {
  World world = worldOf();
  const std::vector<gl::ProgramKey> listed = programsToPrewarm(*world.renderScene());
  EXPECT_LT(listed.size(), 200) << "each takes a driver some tens of milliseconds";
  Renderer renderer(context);
  const auto unlit = std::make_shared<const Lightmap>();
  const auto play = [&](const World& shown) {
    for (const bool editing : {false, true})
      renderer.draw(FrameSnapshot(shown), unlit, {.size = {480, 270}, .editing = editing});
  };
  world.handle({.kind = Event::Kind::Down, .point = inView(world, "window", {0, -0.3F, 0})});
  for (const char* edit : {"window.blur=0.1", "window.blur=1.3", "window.blur=5", "lamp.motion=keyframed",
                           "window.mirror=true", "extra.type=light", "extra.type=lava_lamp"}) {
    set(world, edit);
    play(world);
  }
  play(worldOf({"classic"}));
  play(worldOf({"bathroom"}));
  const Scratch scratch;
  play(worldOf({SOURCE_FOLDER "/tests/fixtures/ramp.png", awkwardModel(scratch)}));
  for (const gl::ProgramKey& key : context.device().shaders.programs())
    EXPECT_EQ(std::ranges::count(listed, key), 1) << key.fragment;
}

}  // namespace
}  // namespace glowroom
