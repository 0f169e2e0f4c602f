// Baked light against what geometry says it must be.
#include <glm/gtc/packing.hpp>

#include "glowroom/lightmap/baker.hpp"
#include "glowroom/lightmap/light_samples.hpp"
#include "support/models.hpp"

namespace glowroom {
namespace {

/// The three layers, where a ray first meets the scene.
std::array<vec4, 3> bakedAt(const Lightmap& light, const Ray& ray) {
  const RayHit hit = light.renderScene->solids.nearest(ray).value();
  const LightSamples samples(*light.renderScene);
  const std::size_t texel = samples.at(*light.renderScene, hit) - samples.firstOfDrawable[hit.id];
  const Lightmap::Texture& texture = light.textures[hit.id];
  const auto layer = [&](std::size_t index) {
    return glm::unpackHalf4x16(texture.at(index * texture.size() / 3 + texel));
  };
  return {layer(0), layer(1), layer(2)};
}

Lightmap bake(const std::string& nodes) {
  const Scratch scratch;
  scratch.write("square.obj", "v -1 0 1\nv 1 0 1\nv 1 0 -1\nv -1 0 -1\nf 1 2 3 4\n");
  const std::string scene = "study = { remove = true }\nblack = { type = 'material', color = '#000000' }\n" + nodes;
  return bakeLightmap(worldOf({scratch.write("scene.toml", scene)}).renderScene(), BakeEffort::Full);
}

TEST(Baker, ADiscHidesItsFormFactorOfTheSkyAndCastsAShadowOnAShapeAndOnAModel) {
  for (const char* floor : {"{ type = 'box', size = [6, 0.01, 6], material = 'black', light_detail = 0.05 }",
                            "{ type = 'model', file = 'square.obj', fit = 6 }"}) {
    const Lightmap light = bake(std::string("ground = ") + floor + R"(
disc = { type = 'lathe', points = [[0, 2], [2, 2], [2, 2.01], [0, 2.01]], material = 'black' }
bulb = { type = 'light', position = [0, 20, 0] })");
    const auto under = bakedAt(light, {{0, 1, 0}, {0, -1, 0}});
    // r^2 / (r^2 + h^2) for a disc straight overhead. A model is lit a little above its surface.
    EXPECT_NEAR(under[0].r, 0.5, 0.05) << floor;
    EXPECT_EQ(under[0].a, 1) << "nothing is in contact";
    EXPECT_EQ(under[2].a, 0);
    EXPECT_NEAR(bakedAt(light, {{2.7F, 1, 0}, {0, -1, 0}})[2].a, 1, 0.01);
  }
}

TEST(Baker, AWideFloorBouncesItsAlbedo) {
  const Lightmap light = bake(R"(
paint = { type = 'material', color = '#bc8900' }
ground = { type = 'box', size = [60, 0.01, 60], material = 'paint' }
plate = { type = 'box', size = [0.1, 0.01, 0.1], position = [0, 1, 0], rotation = [180, 0, 0], light_detail = 0.003, material = 'black' })");
  const vec4 underside = bakedAt(light, {{0, 0.5F, 0}, {0, 1, 0}})[0];
  EXPECT_LT(largest(glm::abs(vec3(underside) - vec3(0.5F, 0.25F, 0))), 0.02F);
}

TEST(Baker, ALampThrowsItsLightUpwardInABowl) {
  const Lightmap light = bake(R"(
lamp = { type = 'lava_lamp', position = [0, 0, 0.25] }
wall = { type = 'box', size = [2, 2, 0.01], material = 'black', light_detail = 0.01 })");
  const auto at = [&](float x, float y) { return bakedAt(light, {{x, y, 0.1F}, {0, 0, -1}})[1].a; };
  EXPECT_GT(at(0, 0.26F), 14 * at(0, 0.14F));
  EXPECT_GT(at(0, 0.23F), 3 * at(0.5F, 0.23F)) << "the bowl's edge rises to the sides";
}

TEST(Baker, ATranslucentSheetIsLitFromBehindAndAGarlandLightsWhatIsNear) {
  const auto behindSheet = [](const std::string& translucency) {
    const Lightmap light = bake("thin = { type = 'material', color = '#80ff00', translucency = " + translucency + R"( }
sheet = { type = 'box', size = [1, 1, 0.001], rounding = 0, material = 'thin' }
bulb = { type = 'light', position = [0, 0, -1], color = '#ffffff', strength = 1 })");
    return vec3(bakedAt(light, {{0, 0, 1}, {0, 0, -1}})[2]);
  };
  EXPECT_LT(largest(glm::abs(behindSheet("0.5") - vec3(0.11F, 0.5F, 0))), 0.03F);
  EXPECT_EQ(behindSheet("0"), vec3(0));

  const Lightmap light = bake(R"(
ground = { type = 'box', size = [1, 0.01, 1], material = 'black', light_detail = 0.01 }
screen = { type = 'box', size = [0.01, 0.5, 1], position = [-0.05, 0.25, 0], material = 'black' }
string = { type = 'garland', points = [[0, 0.1, 0], [0, 0.1, 0.01]], bulbs = 1, material = 'lit_bulbs', shadow = false })");
  const auto at = [&](float x) { return bakedAt(light, {{x, 1, 0}, {0, -1, 0}})[2].r; };
  EXPECT_NEAR(at(0.1F) / at(0.2F), 4, 1) << "the inverse square, and the cosine";
  EXPECT_LT(at(-0.1F), 0.05F * at(0.1F));
}

}  // namespace
}  // namespace glowroom
