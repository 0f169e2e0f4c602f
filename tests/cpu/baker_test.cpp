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

}  // namespace
}  // namespace glowroom
