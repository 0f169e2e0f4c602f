// Photos and panoramas as the program shows them.
#include "support/child.hpp"
#include "support/pictures.hpp"

namespace glowroom {
namespace {

using Encoder = std::string (*)(const Image&, const Tags&);
constexpr std::array<std::pair<const char*, Encoder>, 3> kFormats{
    {{"a.jpg", asJpeg}, {"a.png", asPng}, {"a.webp", asWebP}}};

const Arguments kAsLoaded = kBare + Arguments{"--show", "outside"};
const Arguments kClearGlass{"--size", "320x180",        "--set", "window.growth=0",
                            "--set",  "window.drops=0", "--set", "display.bloom=0"};

TEST(Photos, HonourTheirProfileAndOrientationInEveryFormat) {
  const Scratch scratch;
  for (const auto& [name, encode] : kFormats) {
    // The same green in Display P3 and in sRGB, by the two spaces' published primaries.
    const Image green = rendered(
        kAsLoaded + Arguments{scratch.write(name, encode(plain({90, 171, 92, 255}), {.profile = displayP3Profile()}))});
    EXPECT_LE(largest(glm::abs(pixel(green, 40, 20) - vec3(51, 173, 82))), 3) << name;
    EXPECT_EQ(quartersOf(rendered(kAsLoaded + Arguments{scratch.write(name, encode(quarters(), {.orientation = 6}))})),
              "BRYG")
        << name;
  }
}

TEST(Photos, ShowTheSkyWhereTheyAreTransparent) {
  const Scratch scratch;
  const Image skyline = painted({64, 48}, [](int, int y) { return y < 24 ? ivec4(255, 0, 255, 0) : kQuarters[1]; });
  const std::string file = scratch.write("skyline.png", asPng(skyline));
  const Arguments window = kClearGlass + Arguments{"--camera", "window", "--set", "outside.hour=15"};
  const Image picture = rendered(window + Arguments{file});
  EXPECT_LT(largest(glm::abs(meanIn(picture, {100, 5}, {220, 20}) - meanIn(rendered(window), {100, 5}, {220, 20}))), 8);
  EXPECT_EQ(quartersOf(picture).substr(2), "GG");
  for (const Image& shown : {picture, rendered(kAsLoaded + Arguments{file})}) {
    for (int y = 0; y < shown.size.y; ++y)
      ASSERT_LT(pixel(shown, shown.size.x / 2, y).r, pixel(shown, shown.size.x / 2, y).g) << "magenta at " << y;
  }
}

TEST(Photos, APanoramaOfNightIsDarkAndOneOfDayIsBrightIndoorsToo) {
  const Scratch scratch;
  const auto seen = [&](const std::function<float(vec2)>& brightness) {
    const Image picture =
        rendered(kClearGlass + Arguments{scratch.write("sky.hdr", asPanorama(brightness)), "--set", "lamp.on=false"});
    return vec2(meanIn(picture, {200, 15}, {300, 80}).g, meanIn(picture, {150, 160}, {200, 175}).g);
  };
  const vec2 dim = seen([](vec2) { return 0.5F / 64; });
  const vec2 bright = seen([](vec2) { return 0.5F; });
  EXPECT_LT(dim.x, 30);
  EXPECT_GT(bright.x, 160);
  EXPECT_GT(bright.y, dim.y + 15) << "the desk";
  // As such panoramas are published, with about the same mean: a few lamps in the dark, and a white sky over dull
  // streets.
  EXPECT_LT(seen([](vec2 uv) { return uv.x < 0.01F ? 50.0F : 0.03F; }).x, 40);
  EXPECT_GT(seen([](vec2 uv) { return uv.y < 0.35F ? 1.8F : 0.08F; }).x, 130);
  EXPECT_LT(seen([](vec2) { return 8000.0F; }).x, 220) << "in candela, and still not white";
}

/// Which part of a photo's width and height shows in a picture, from a photo of ten coloured bars each way.
Bounds partSeen(ivec2 photoSize, const Arguments& more) {
  const Scratch scratch;
  Bounds part{vec3(0), vec3(0)};
  for (int axis = 0; axis < 2; ++axis) {
    // Each bar has a red of its own over full green, and is shown with no tone curve.
    const Image bars = painted(
        photoSize, [&](int x, int y) { return ivec4(25 * (10 * ivec2(x, y)[axis] / photoSize[axis]), 255, 0, 255); });
    scratch.write("post/tone_map.frag",
                  "#include \"common/math.glsl\"\nlayout(binding = 0) uniform sampler2D uScene;\nout vec4 c;\n"
                  "void main() { c = vec4(srgbFromLinear(texelFetch(uScene, ivec2(gl_FragCoord.xy), 0).rgb), 1); }\n");
    const Image picture = rendered(
        kClearGlass +
        Arguments{scratch.write("bars.png", asPng(bars)), "--shaders", scratch.path, "--set", "lamp.visible=false",
                  "--set", "outside.light=0", "--set", "floor_lamp.visible=false", "--set", "hall_light.strength=0",
                  "--set", "lit_bulbs.emission=0", "--set", "lit_shade.emission=0", "--set", "display.defocus=0"} +
        more);
    Bounds reds;
    for (std::size_t i = 0; i < picture.pixels(); ++i) {
      if (picture.stored(i).g > 0.99F) reds.add(glm::round(255.0F / 25 * picture.stored(i)));
    }
    part.min[axis] = reds.min.x / 10;
    part.max[axis] = (reds.max.x + 1) / 10;
  }
  return part;
}

TEST(Photos, FillTheGlassWithLittleToSpareAndArePlacedByZoomAndTilt) {
  const Bounds landscape = partSeen({300, 200}, {});
  EXPECT_EQ(landscape.size().x, 1);
  EXPECT_GE(landscape.size().y, 0.79F);
  const Bounds portrait = partSeen({300, 400}, {});
  EXPECT_EQ(portrait.size().x, 1);
  EXPECT_NEAR(portrait.centre().y, 0.5, 0.06);
  EXPECT_NEAR(partSeen({300, 400}, {"--set", "outside.zoom=2"}).size().x, 0.6, 0.01)
      << "half, and part of two more bars";
  EXPECT_GT(partSeen({300, 400}, {"--set", "outside.tilt=12"}).centre().y, 0.65F) << "raised, it shows its lower part";
}

TEST(Photos, ShowNoEdgeFromOtherViews) {
  const Scratch scratch;
  const std::string file = scratch.write("quarters.png", asPng(quarters({300, 200})));
  // The upright view ends in the sill.
  for (const auto& [size, reach] : {std::pair("320x180", 1.9F), {"180x320", 1.6F}}) {
    EXPECT_EQ(quartersOf(rendered(kClearGlass + Arguments{file, "--camera", "window", "--size", size}), reach), "RGBY")
        << size;
  }
}

}  // namespace
}  // namespace glowroom
