// Models as the program draws them.
#include "support/models.hpp"

#include <fmt/format.h>

#include "support/child.hpp"

namespace glowroom {
namespace {

using testing::AllOf;
using testing::Gt;
using testing::Lt;

constexpr int kSide = 100;

class ModelTest : public testing::Test {
 protected:
  /// Against a plain grey, unless `more` names another picture.
  Image draw(const std::string& model, const Arguments& more = {}) {
    const Outcome outcome = glowroom(Arguments{"render", "--size", "100x100", "-o", scratch / "out.png",
                                               scratch.write("studio.toml", kStudio),
                                               scratch.write("grey.png", asPng(plain({70, 70, 70, 255}))), model} +
                                     more);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    notices = outcome.errors;
    return outcome.status == 0 ? loadPicture(scratch / "out.png")
                               : painted(ivec2(kSide), [](int, int) { return ivec4(0); });
  }
  Image draw(const Gltf& model, const Arguments& more = {}) {
    return draw(scratch.write("model.glb", model.asGlb()), more);
  }
  Image drawObj(const std::string& material) {
    scratch.write("square.mtl", "newmtl m\n" + material);
    return draw(scratch.write("square.obj", kSquareObj));
  }

  static vec3 middle(const Image& image) { return meanIn(image, ivec2(40), ivec2(60)); }
  /// The largest step between neighbouring pixels, of green.
  static float roughest(const Image& image, ivec2 low, ivec2 high) {
    float step = 0;
    for (int y = low.y; y < high.y; ++y) {
      for (int x = low.x; x < high.x; ++x) {
        step = std::max({step, std::abs(pixel(image, x, y).g - pixel(image, x + 1, y).g),
                         std::abs(pixel(image, x, y).g - pixel(image, x, y + 1).g)});
      }
    }
    return step;
  }

  Scratch scratch;
  std::string notices;
};

struct Form {
  const char* name;
  void (*change)(Gltf&);

  friend std::ostream& operator<<(std::ostream& out, const Form& form) { return out << form.name; }
};

/// Ways to say the same square.
const std::vector<Form> kForms{
    {"plain", [](Gltf&) {}},
    {"quantised",
     [](Gltf& g) {
       g.require("KHR_mesh_quantization");
       const int corners =
           g.addAccessor({-900, 0, 0, 0, 900, 0, 0, 0, 900, 1800, 0, 0, -900, 1800, 0, 0}, "VEC4", Gltf::Short);
       g.attributes()["POSITION"] = corners;
       g.json["accessors"][corners]["type"] = "VEC3";
       g.json["bufferViews"].back()["byteStride"] = 8;
     }},
    {"short_uvs",
     [](Gltf& g) {
       g.attributes()["TEXCOORD_0"] =
           g.addAccessor({0, 65535, 65535, 65535, 65535, 0, 0, 0}, "VEC2", Gltf::UnsignedShort, true);
     }},
    {"meshopt", [](Gltf& g) { g.compressWithMeshopt(); }},
    {"draco", [](Gltf& g) { g.compressWithDraco(); }},
    {"webp",
     [](Gltf& g) {
       g.require("EXT_texture_webp");
       g.json["images"][0] = {{"uri", "data:image/webp;base64," + base64(asWebP(quarters()))}};
       g.json["textures"][0] = {{"extensions", {{"EXT_texture_webp", {{"source", 0}}}}}};
     }},
    {"tags_ignored",
     [](Gltf& g) { g.pbr()["baseColorTexture"]["index"] = g.addTexture(asJpeg(quarters(), {.orientation = 6})); }},
    {"transformed_second_uvs",
     [](Gltf& g) {
       g.require("KHR_texture_transform");
       g.attributes()["TEXCOORD_1"] = g.addAccessor({0, 0, 0, 0.25, 0.5, 0.25, 0.5, 0}, "VEC2");
       g.pbr()["baseColorTexture"]["extensions"]["KHR_texture_transform"] = {
           {"texCoord", 1}, {"scale", {2, 4}}, {"rotation", kPi / 2}, {"offset", {0, 1}}};
     }},
    {"skinned",
     [](Gltf& g) {
       // The joint undoes both the bind pose and its parent's turn; the mesh's own node does not count.
       g.json["nodes"] =
           Json::parse(R"([{"rotation": [0, 0, 0.70711, 0.70711], "children": [1, 2]}, {"mesh": 0, "skin": 0},
                                         {"rotation": [0, 0, 0.70711, 0.70711]}])");
       g.json["skins"][0] = {
           {"joints", {2}},
           {"inverseBindMatrices", g.addAccessor({-1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}, "MAT4")}};
       g.attributes()["JOINTS_0"] = g.addAccessor(std::vector<double>(16), "VEC4", Gltf::UnsignedByte);
       g.attributes()["WEIGHTS_0"] = g.addAccessor({1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}, "VEC4");
     }},
    {"morphed",
     [](Gltf& g) {
       g.attributes()["POSITION"] = g.addAccessor({0, 0, 0, 0.1, 0, 0, 0.1, 1, 0, 0, 1, 0}, "VEC3");
       const int places = g.addView("\x01\x02");
       const int target = g.addAccessor({1.8, 0, 0, 1.8, 0, 0}, "VEC3");
       Json& accessor = g.json["accessors"][target];
       accessor["sparse"] = {{"count", 2},
                             {"indices", {{"bufferView", places}, {"componentType", Gltf::UnsignedByte}}},
                             {"values", {{"bufferView", accessor["bufferView"]}}}};
       accessor["count"] = 4;
       accessor.erase("bufferView");
       g.primitive()["targets"][0]["POSITION"] = target;
       g.json["meshes"][0]["weights"] = {0};
       g.json["nodes"][0]["weights"] = {0.5};
     }},
    {"placed_on_the_globe",
     [](Gltf& g) {
       g.json["nodes"][0].update({{"translation", {4e6, 5e6, 3e6}}, {"scale", {0.1, 0.1, 0.1}}});
     }},
    {"with_a_hidden_part",
     [](Gltf& g) {
       g.json["nodes"][0]["children"] = {1};
       g.json["nodes"][1] = {{"mesh", 0}, {"translation", {0, -20, 0}}, {"scale", {0, 0, 0}}};
     }},
    {"strip",
     [](Gltf& g) {
       g.primitive().update({{"mode", 5}, {"indices", g.addAccessor({3, 0, 2, 1}, "SCALAR", Gltf::UnsignedByte)}});
     }},
    {"fan",
     [](Gltf& g) {
       g.primitive().erase("indices");
       g.primitive()["mode"] = 6;
     }},
    {"mirrored",
     [](Gltf& g) {
       g.json["nodes"][0]["scale"] = {-1, 1, 1};
       g.attributes()["TEXCOORD_0"] = g.addAccessor({1, 1, 0, 1, 0, 0, 1, 0}, "VEC2");
     }},
    {"specular_glossiness",
     [](Gltf& g) {
       g.require("KHR_materials_pbrSpecularGlossiness");
       g.material() = Json::parse(R"({"extensions": {"KHR_materials_pbrSpecularGlossiness":
           {"diffuseTexture": {"index": 0}, "specularFactor": [0, 0, 0], "glossinessFactor": 0}}})");
     }},
    {"indices_with_a_point", [](Gltf& g) { g.primitive()["material"] = g.pbr()["baseColorTexture"]["index"] = 0.0; }},
};

class FormTest : public ModelTest, public testing::WithParamInterface<Form> {};

TEST_P(FormTest, ShowsTheFourQuartersUpright) {
  Gltf model;
  GetParam().change(model);
  const Image picture = draw(model);
  EXPECT_EQ(quartersOf(picture, 0.4F), "RGBY");
  EXPECT_EQ(quartersOf(picture, 1.4F), "RGBY");
  EXPECT_EQ(quartersOf(picture, 1.8F), "----");
  EXPECT_EQ(notices, "");
}

INSTANTIATE_TEST_SUITE_P(Gltf, FormTest, testing::ValuesIn(kForms));

TEST_F(ModelTest, ANearestSamplerGivesHardSquares) {
  Gltf model;
  model.pbr()["baseColorTexture"]["index"] = model.addTexture(asPng(quarters(ivec2(2))));
  model.json["textures"][1]["sampler"] = 0;
  model.json["samplers"][0] = {{"magFilter", 9728}};
  const Image picture = draw(scratch.write("model.gltf", "\xEF\xBB\xBF" + model.asText()));
  EXPECT_EQ(quartersOf(picture, 0.1F), "RGBY");
}

TEST_F(ModelTest, GlowsInItsOwnColourAndByItsMap) {
  Gltf model;
  model.pbr() = {{"baseColorFactor", {0, 0, 0, 1}}, {"metallicFactor", 0}};
  model.material()["emissiveFactor"] = {0, 1, 0};
  EXPECT_EQ(quartersOf(draw(model)), "GGGG");
  model.material().update({{"emissiveFactor", {1, 1, 1}}, {"emissiveTexture", {{"index", 0}}}});
  EXPECT_EQ(quartersOf(draw(model)), "RGBY");
}

TEST_F(ModelTest, AnOcclusionMapDimsOnlyTheLightFromAllRound) {
  Gltf model;
  model.pbr() = {{"metallicFactor", 0}};
  const Arguments skyOnly{"--set", "key.strength=0"};
  const Arguments keyOnly{"--set", "outside.light=0"};
  const vec2 open(middle(draw(model, skyOnly)).g, middle(draw(model, keyOnly)).g);
  model.material()["occlusionTexture"]["index"] = model.addTexture(asPng(plain({0, 255, 255, 255})));
  EXPECT_LT(middle(draw(model, skyOnly)).g, 0.2F * open.x);
  EXPECT_NEAR(middle(draw(model, keyOnly)).g, open.y, 1);
}

TEST_F(ModelTest, ANormalMapLeansTheSameWayWithTangentsOrWithout) {
  for (const bool tangents : {false, true}) {
    Gltf model;
    model.pbr() = {{"metallicFactor", 0}};
    if (tangents)
      model.attributes()["TANGENT"] = model.addAccessor({1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1}, "VEC4");
    // The left half leans up, towards the light, and the right half down.
    const Image map = painted(ivec2(16), [](int x, int) { return ivec4(128, x < 8 ? 200 : 56, 230, 255); });
    model.material()["normalTexture"]["index"] = model.addTexture(asPng(map));
    const Image picture = draw(model);
    EXPECT_GT(pixel(picture, 30, 50).g, pixel(picture, 70, 50).g + 30) << tangents;
    model.material()["normalTexture"]["scale"] = 0;
    const Image flat = draw(model);
    EXPECT_NEAR(pixel(flat, 30, 50).g, pixel(flat, 70, 50).g, 5) << tangents;
  }
}

TEST_F(ModelTest, GlassAndBlendedAlphaAreSeeThroughAndSmooth) {
  const Arguments onBlue{scratch.write("behind.png", asPng(plain({60, 120, 200, 255})))};
  Gltf glass;
  glass.pbr() = {{"metallicFactor", 0}, {"roughnessFactor", 0}};
  glass.material()["extensions"]["KHR_materials_transmission"]["transmissionFactor"] = 1;
  const Image clear = draw(glass, onBlue);
  const vec3 behind = pixel(clear, 2, 50);
  EXPECT_LT(largest(glm::abs(middle(clear) - behind)), 6);
  glass.pbr()["baseColorFactor"] = {1, 1, 0.05, 1};
  const vec3 tinted = middle(draw(glass, onBlue));
  EXPECT_NEAR(tinted.g, behind.g, 12);
  EXPECT_LT(tinted.b, 0.5F * behind.b);

  Gltf blended;
  blended.pbr() = {{"metallicFactor", 0}, {"baseColorFactor", {0, 0, 0, 1}}};
  blended.material()["alphaMode"] = "BLEND";
  blended.attributes()["COLOR_0"] = blended.addAccessor(std::vector(16, 0.7), "VEC4");
  const Image picture = draw(blended, onBlue);
  EXPECT_THAT(middle(picture).b / behind.b, AllOf(Gt(0.6F), Lt(0.9F)));
  EXPECT_LE(roughest(picture, ivec2(20), ivec2(80)), 2);
}

TEST_F(ModelTest, TheNearerOfTwoBlendedLayersIsOnTopFromEitherSide) {
  Gltf model;
  model.pbr() = {{"metallicFactor", 0}, {"baseColorFactor", {1, 1, 1, 0.95}}};
  model.material().update(
      {{"alphaMode", "BLEND"}, {"doubleSided", true}, {"extensions", {{"KHR_materials_unlit", Json::object()}}}});
  // Red in front of blue, in one material.
  for (const double red : {1, 0}) {
    Json mesh = model.json["meshes"][0];
    mesh["primitives"][0]["attributes"]["COLOR_0"] =
        model.addAccessor({red, 0, 1 - red, red, 0, 1 - red, red, 0, 1 - red, red, 0, 1 - red}, "VEC3");
    model.json["meshes"].push_back(mesh);
  }
  model.json["nodes"] = Json::parse(
      R"([{"mesh": 1, "translation": [0, 0, 0.2], "children": [1]}, {"mesh": 2, "translation": [0, 0, -0.2]}])");
  EXPECT_EQ(quartersOf(draw(model)), "RRRR");
  EXPECT_EQ(quartersOf(draw(model, {"--set", "room.yaw=180"})), "BBBB");
}

TEST_F(ModelTest, TheNearerOfTwoBlendedModelsIsOnTopFromEitherSide) {
  std::string nodes;
  for (const int red : {1, 0}) {
    Gltf model;
    model.pbr() = {{"baseColorFactor", {red, 0, 1 - red, 0.95}}};
    model.material().update(
        {{"alphaMode", "BLEND"}, {"doubleSided", true}, {"extensions", {{"KHR_materials_unlit", Json::object()}}}});
    scratch.write(fmt::format("{}.glb", red), model.asGlb());
    nodes += fmt::format("m{0} = {{ type = 'model', file = '{0}.glb', position = [0, 0, {1}] }}\n", red, 0.05 * red);
  }
  const std::string scene = scratch.write("both.toml", nodes);
  EXPECT_EQ(quartersOf(draw(scene)), "RRRR");
  EXPECT_EQ(quartersOf(draw(scene, {"--set", "room.yaw=180"})), "BBBB");
}

TEST_F(ModelTest, SteamBehindGlassShowsThroughIt) {
  Gltf glass;
  glass.pbr() = {{"metallicFactor", 0}, {"roughnessFactor", 0}, {"baseColorFactor", {1, 0.02, 0.02, 1}}};
  glass.material()["extensions"]["KHR_materials_transmission"]["transmissionFactor"] = 1;
  const std::string pane =
      scratch.write("pane.toml", "pane = { type = 'pane', position = [0, 0.15, -0.2], look = 'classic', growth = 2 }");
  const Image picture = draw(glass, {pane, "--set", "pane.lightness=1"});
  EXPECT_GT(pixel(picture, 2, 50).g, 170) << "bright steam beside it";
  EXPECT_EQ(quartersOf(picture), "RRRR");
  EXPECT_GT(middle(picture).r, middle(draw(glass, {pane, "--set", "pane.lightness=0"})).r + 60);
}

TEST_F(ModelTest, PointsAndLinesAreDrawn) {
  Gltf model;
  model.pbr() = {{"baseColorFactor", {0, 1, 0, 1}}};
  model.attributes().erase("NORMAL");
  model.primitive().erase("indices");
  const auto greenPixels = [&](int mode) {
    model.primitive()["mode"] = mode;
    const Image picture = draw(model);
    double sum = 0;
    for (int i = 0; i < kSide * kSide; ++i)
      sum += pixel(picture, i % kSide, i / kSide).g > pixel(picture, i % kSide, i / kSide).r + 30 ? 1 : 0;
    return sum;
  };
  EXPECT_THAT(greenPixels(0), AllOf(testing::Ge(4), testing::Le(16)));
  const double two = greenPixels(1);
  EXPECT_GE(two, 160);
  EXPECT_NEAR(greenPixels(2) / two, 2, 0.2) << "a loop has four sides";
  EXPECT_NEAR(greenPixels(3) / two, 1.5, 0.2) << "and a strip three";
}

TEST_F(ModelTest, WhatIsNotDrawnIsNamed) {
  Gltf model;
  model.json["extensionsUsed"] = {"KHR_materials_sheen"};
  draw(model);
  EXPECT_THAT(notices, HasSubstr("KHR_materials_sheen"));
  model.require("KHR_texture_basisu");
  const Outcome outcome = glowroom({"render", "-o", scratch / "x.png", scratch.write("model.glb", model.asGlb())});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("model.glb: it requires the extension KHR_texture_basisu"));
}

TEST_F(ModelTest, AnObjsTextureIsFoundBesideItAndAMissingOneIsANotice) {
  scratch.write("quarters.png", asPng(quarters()));
  EXPECT_EQ(quartersOf(drawObj("map_Kd C:\\art\\props\\Quarters.PNG\r\n")), "RGBY");
  EXPECT_EQ(quartersOf(drawObj("Kd 0 1 0\nmap_Kd gone.png\n")), "GGGG");
  EXPECT_THAT(notices, HasSubstr("skipped its texture gone.png"));
}

TEST_F(ModelTest, AnObjIsReadAsExportersWriteIt) {
  scratch.write("quarters.png", asPng(quarters()));
  const std::string rest = "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n";
  const std::string square = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n" + rest;
  const std::string mapped = "newmtl m\nmap_Kd quarters.png\n";
  for (const auto& [geometry, materials] : std::vector<std::pair<std::string, std::string>>{
           {"usemtl Red Paint \n" + square, "newmtl Red\nKd 0 0 1\nnewmtl Red Paint\nmap_Kd quarters.png\n"},
           {"usemtl m\nv 0,0 0 0\nv 0,5 0 0\nv 0,5 0,5 0\nv 0 0,5 0\n" + rest,
            "newmtl m\nKd 0,9\nMAP_kd quarters.png \n"},
           {"  usemtl m\rv 0 0 \\\r\n0 # first\rv +1 0 0\rv 1 1 0\rv 0 1 0\rv nan nan nan\r" + rest, mapped},
           {"usemtl Material #2\n" + square + "f 1/1 2/2 3/3 #again\n",
            "newmtl Material #1\nnewmtl Material #2\nmap_Kd -clamp on -s 1 1 -o 0 quarters.png # diffuse\n"},
           {"usemtl m\nv 0 5400000 0\nv 0.2 5400000 0\nv 0.2 5400000.2 0\nv 0 5400000.2 0\n" + rest, mapped}}) {
    scratch.write("a.mtl", materials);
    const Image picture = draw(scratch.write("a.obj", "mtllib a.mtl\n" + geometry));
    EXPECT_EQ(quartersOf(picture, 0.4F) + quartersOf(picture, 1.4F), "RGBYRGBY") << geometry << materials;
    EXPECT_EQ(notices, "");
  }
  EXPECT_EQ(quartersOf(draw(scratch.write("a.obj", "usemtl m\n" + square))), "RGBY") << "a.mtl goes with a.obj";
  draw(scratch.write("b.obj", "mtllib a.mtl\nusemtl gold\n" + square));
  EXPECT_THAT(notices, HasSubstr("such as 'gold'"));
  EXPECT_EQ(quartersOf(draw(
                scratch.write("b.obj", "v 0 0 0 9 250 9\nv 1 0 0 9 250 9\nv 1 1 0 9 250 9\nv 0 1 0 9 250 9\n" + rest))),
            "GGGG");
  EXPECT_THAT(refusal({scratch.write("b.obj", "\xff\xfev")}), HasSubstr("save it as UTF-8"));
  EXPECT_THAT(refusal({scratch.write("b.obj", "v 0 0 \\\n0\nv 1 O 0\n")}),
              HasSubstr("b.obj: line 3: a vertex must be"));
}

TEST_F(ModelTest, AnObjIsCutOutWithNoFringeAndRidged) {
  scratch.write("leaf.png",
                asPng(painted(ivec2(16), [](int x, int) { return x < 8 ? kQuarters[1] : ivec4(255, 255, 255, 0); })));
  const Image leaf = drawObj("map_Kd leaf.png\nmap_d leaf.png\n");
  EXPECT_EQ(quartersOf(leaf), "G-G-");
  for (int x = 40; x < 60; ++x) EXPECT_LE(pixel(leaf, x, 50).r, pixel(leaf, 2, 50).r + 1) << x;

  // It rises towards the bottom of its top half, so that half faces up to the light.
  scratch.write(
      "ridge.png",
      asPng(painted(ivec2(16), [](int, int y) { return ivec4(ivec3(250 - 15 * std::abs(2 * y - 15)), 255); })));
  const Image ridge = drawObj("Kd 0.8 0.8 0.8\nmap_Bump -bm 3 ridge.png\n");
  EXPECT_GT(pixel(ridge, 50, 30).g, pixel(ridge, 50, 70).g + 15);
}

TEST_F(ModelTest, OneBallOnAnotherShadesSmoothlyAtTheNeck) {
  constexpr int kRings = 12;
  constexpr int kSides = 20;
  std::string text;
  for (const vec2 ball : {vec2(0, 0.6F), vec2(0.88F, 0.4F)}) {
    for (int i = 0; i < (kRings + 1) * kSides; ++i) {
      const vec2 angles(kTau * ratio(i % kSides, kSides), kPi * ratio(i / kSides, kRings));
      const vec3 normal(std::sin(angles.x) * std::sin(angles.y), -std::cos(angles.y),
                        std::cos(angles.x) * std::sin(angles.y));
      const vec3 place = vec3(0, ball.x, 0) + ball.y * normal;
      text += fmt::format("v {} {} {}\nvn {} {} {}\n", place.x, place.y, place.z, normal.x, normal.y, normal.z);
    }
    for (int i = 0; i < kRings * kSides; ++i) {
      const int first = i - (kRings + 1) * kSides;
      const int next = first + (i % kSides == kSides - 1 ? 1 - kSides : 1);
      text += fmt::format("f {0}//{0} {1}//{1} {2}//{2} {3}//{3}\n", first, next, next + kSides, first + kSides);
    }
  }
  const Image picture = draw(scratch.write("snowman.obj", text), {"--size", "400x400"});
  EXPECT_LE(roughest(picture, {165, 120}, {235, 158}), 8) << "under the head";
}

}  // namespace
}  // namespace glowroom
