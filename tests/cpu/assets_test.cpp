#include <fmt/format.h>

#include "glowroom/core/error.hpp"
#include "glowroom/io/model.hpp"
#include "support/models.hpp"

namespace glowroom {
namespace {

Model modelAt(const fs::path& path) {
  LoadReport report;
  return loadModel(path, report);
}

TEST(Pictures, AllEightOrientationsComeOutUprightInEveryFormat) {
  // What each tag makes of red and green over blue and yellow, by the EXIF standard's table.
  const std::array expected{"RGBY", "GRYB", "YBGR", "BYRG", "RBGY", "BRYG", "YGBR", "GYRB"};
  for (const auto encode : {asJpeg, asPng, asWebP}) {
    for (int tag = 1; tag <= 8; ++tag) {
      const Image image = decodePicture(encode(quarters({48, 32}), {.orientation = tag}));
      EXPECT_EQ(quartersOf(image), expected.at(tag - 1)) << tag;
      EXPECT_EQ(image.size, tag < 5 ? ivec2(48, 32) : ivec2(32, 48));
    }
  }
}

TEST(Pictures, AGreyProfileCountsForAPhotoButNotForAGradientAndADamagedOneIsNamed) {
  const std::string file = asPng(plain({55, 55, 55, 255}), {.profile = linearGreyProfile()});
  EXPECT_LE(largest(glm::abs(pixel(decodePicture(file), 3, 3) - 128.0F)), 1);
  EXPECT_EQ(pixel(decodePicture(file, PictureUse::Data), 3, 3), vec3(55));
  std::vector<std::string> notices;
  decodePicture(asPng(quarters(), {.profile = "not a profile"}), PictureUse::Photo, &notices);
  EXPECT_THAT(notices, testing::ElementsAre(HasSubstr("colour profile")));
}

TEST(Pictures, APngsColourCodesCountAndAnyOtherCurveIsNamed) {
  using namespace std::string_literals;
  std::vector<std::string> notices;
  const auto shown = [&](const char* name, const std::string& data) {
    notices.clear();
    return pixel(
        decodePicture(asPng(plain({90, 171, 92, 255}), {.pngChunk = {name, data}}), PictureUse::Photo, &notices), 3, 3);
  };
  EXPECT_LE(largest(glm::abs(shown("cICP", "\x0c\x0d\0\1"s) - vec3(51, 173, 82))), 3) << "Display P3";
  EXPECT_EQ(shown("gAMA", "\0\0\xb1\x8f"s), vec3(90, 171, 92));
  EXPECT_THAT(notices, testing::IsEmpty()) << "sRGB's own gamma";
  for (const auto& [name, data] : {std::pair("gAMA", "\0\x01\x86\xa0"s), {"cICP", "\x09\x10\0\1"s}}) {
    shown(name, data);
    EXPECT_THAT(notices, testing::ElementsAre(HasSubstr("shown as sRGB"))) << name;
  }
}

TEST(Pictures, PhonePhotosComeOutUpright) {
  NEEDS_DATA();
  const Image first = loadPicture(DATA_FOLDER "/exif/Landscape_1.jpg");
  for (int tag = 2; tag <= 8; ++tag) {
    const Image other = loadPicture(fmt::format("{}/exif/Landscape_{}.jpg", DATA_FOLDER, tag));
    ASSERT_EQ(other.size, first.size) << tag;
    EXPECT_LT(fractionDiffering(other, first, 40), 0.02) << tag;  // each shows its own number
  }
}

TEST(Pictures, AHugeOneIsScaledDown) {
  Image wide{{20'000, 40}, {}, {}};
  for (std::size_t i = 0; i < wide.pixels(); ++i)
    wide.bytes.insert(wide.bytes.end(), {i % 2 == 0 ? std::uint8_t{255} : std::uint8_t{0}, 90, 0, 255});
  const Image loaded = decodePicture(encodePng(wide));
  EXPECT_EQ(loaded.size, ivec2(8192, 16));
  EXPECT_NEAR(meanIn(loaded, {0, 0}, loaded.size).r, 187, 3) << "averaged in linear light";
  EXPECT_EQ(pixel(loaded, 8191, 15).g, 90);
}

TEST(Pictures, CutOffOnesAreRefused) {
  const Scratch scratch;
  const Image noise = painted(ivec2(64), [](int x, int y) { return ivec4(hash(x, y) % 256, x, y, 255); });
  const std::map<std::string, std::string> files{
      {"a.jpg", asJpeg(noise)},
      {"a.png", asPng(noise)},
      {"a.webp", asWebP(noise)},
      {"a.hdr", asPanorama([](vec2 uv) { return uv.x; })},
      {"flat.hdr", "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 64 +X 64\n" + std::string(4 * 64 * 64, '\x80')},
      {"a.glb", Gltf().asGlb()},
      {"a.gltf", Gltf().asText()}};
  for (const auto& [name, whole] : files) {
    EXPECT_EQ(refusal({scratch.write(name, whole)}), "accepted");
    const std::string cut = scratch.write(name, whole.substr(0, whole.size() * 2 / 3));
    EXPECT_THAT(refusal({cut}), HasSubstr(cut + ": this is not a whole"));
  }
}

TEST(Models, AHugeNormalMapIsScaledDownAsNumbers) {
  const Scratch scratch;
  Gltf model;
  const Image stripes = painted({16'384, 2}, [](int x, int) { return ivec4(x % 2 == 0 ? 28 : 228, 128, 200, 255); });
  model.material()["normalTexture"]["index"] = model.addTexture(asPng(stripes));
  const Model loaded = modelAt(scratch.write("a.glb", model.asGlb()));
  const Image& map = *loaded.parts.at(0).material->maps[ModelMaterial::Normal].image;
  EXPECT_EQ(map.size.x, 8192);
  EXPECT_NEAR(pixel(map, 100, 0).r, 128, 1) << "as sRGB it would lean one way, at 168";
}

TEST(Models, AnyNumberChangedInTheDescriptionLoadsOrIsRefused) {
  const Scratch scratch;
  Random random(1);
  std::array<int, 2> outcomes{};
  for (int round = 0; round < 600; ++round) {
    Gltf model;
    if (round % 3 == 1) model.compressWithMeshopt();
    if (round % 3 == 2) model.compressWithDraco();
    const Json flat = model.json.flatten();
    const std::array<Json, 9> values{-1, 0, 1, 3, 7, 5121, 2'000'000'000, 1e30, "x"};
    model.json[Json::json_pointer(std::next(flat.begin(), static_cast<int>(random.index(flat.size()))).key())] =
        values.at(random.index(values.size()));
    try {
      EXPECT_NEAR(largest(modelAt(scratch.write("a.glb", model.asGlb())).bounds.size()), 1, 1e-4) << round;
      ++outcomes[0];
    } catch (const InputError&) {
      ++outcomes[1];
    }
  }
  EXPECT_THAT(outcomes, testing::Each(testing::Gt(100)));
}

TEST(Models, ALoopOfNodesAndDeepJsonAreRefused) {
  const Scratch scratch;
  Gltf model;
  model.json["nodes"][0]["children"] = {0};
  EXPECT_THAT(refusal({scratch.write("a.glb", model.asGlb())}), HasSubstr("form a loop"));
  const std::string deep = R"({"a": )" + std::string(200'000, '[') + std::string(200'000, ']') + "}";
  EXPECT_THAT(refusal({scratch.write("a.gltf", deep)}), HasSubstr("deeper than the limit of 64"));
}

TEST(Models, LightAndThePointerPassThroughACutOut) {
  const Scratch scratch;
  Gltf model;
  model.material()["alphaMode"] = "MASK";
  model.pbr()["baseColorTexture"]["index"] =
      model.addTexture(asPng(painted(ivec2(8), [](int x, int) { return ivec4(x < 4 ? 255 : 0); })));
  const World world = worldOf({scratch.write("studio.toml", kStudio), scratch.write("a.glb", model.asGlb())});
  EXPECT_EQ(world.pick({-0.2F, 0}).node, "model");
  EXPECT_EQ(world.pick({0.2F, 0}).node, "");
  EXPECT_TRUE(world.renderScene()->blockers.blocked(world.lens().rayThrough({-0.2F, 0})));
  EXPECT_FALSE(world.renderScene()->blockers.blocked(world.lens().rayThrough({0.2F, 0})));
}

TEST(Models, AllTheSamplesLoadWithTheirFrontsOutward) {
  NEEDS_DATA();
  int count = 0;
  for (const auto& entry : fs::recursive_directory_iterator(DATA_FOLDER)) {
    if (!isModelFile(entry.path())) continue;
    ++count;
    Bounds bounds;
    double agreeing = 0;
    double all = 0;
    const Model model = modelAt(entry.path());
    for (const ModelPart& part : model.parts) {
      bounds.add(part.mesh->mesh().bounds, mat4(1));
      const std::vector<Vertex>& v = part.mesh->mesh().vertices;
      for (const glm::uvec3 t : part.mesh->mesh().triangles) {
        const vec3 facing = glm::cross(v[t.y].position - v[t.x].position, v[t.z].position - v[t.x].position);
        all += glm::length(facing);
        agreeing += glm::dot(facing, v[t.x].normal) > 0 ? glm::length(facing) : 0;
      }
    }
    EXPECT_NEAR(largest(bounds.size()), 1, 1e-4) << entry.path();
    EXPECT_NEAR(bounds.min.y, 0, 1e-4) << entry.path();
    EXPECT_GT(agreeing / all, 0.99) << entry.path();
  }
  EXPECT_GE(count, 16);
}

TEST(Models, SparseDataIsApplied) {
  NEEDS_DATA();
  const vec3 size = modelAt(DATA_FOLDER "/gltf/SimpleSparseAccessor.gltf").bounds.size();
  EXPECT_NEAR(size.y / size.x, 4.0 / 6, 1e-4);
}

TEST(Models, AnObjBringsItsMaterialAndStandsOnTheDesk) {
  const Scratch scratch;
  const std::string model = scratch.write("a thing.OBJ", "\xEF\xBB\xBFmtllib my paints.mtl\r\nusemtl red\r\n" +
                                                             contents(SOURCE_FOLDER "/tests/fixtures/tetrahedron.obj"));
  LoadReport report;
  loadModel(model, report);
  EXPECT_THAT(report.notices, testing::ElementsAre(HasSubstr(".mtl file cannot be used")));
  scratch.write("my paints.mtl", "newmtl red\nKd 1 0 0\n");
  EXPECT_EQ(modelAt(model).parts.at(0).material->baseColor, vec4(1, 0, 0, 1));
  const World world = worldOf({model});
  EXPECT_NEAR(world.layout().boundsOf(world.scene(), world.scene().named("model")).min.y, 0.75, 1e-4);
  EXPECT_THAT(refusal({scratch.write("bad.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n")}), HasSubstr("bad.obj: "));
}

TEST(Models, AnObjsSmoothingGroupSharesNormals) {
  const Scratch scratch;
  const auto normalOnTheRidge = [&](const std::string& group) {
    const std::string roof = "v 0 1 0\nv 0 1 1\nv -1 0 0\nv 1 0 0\n" + group + "\nf 1 3 2\nf 1 2 4\n";
    return modelAt(scratch.write("roof.obj", roof)).parts.at(0).mesh->mesh().vertices.at(0).normal;
  };
  EXPECT_LT(glm::distance(normalOnTheRidge("s 1"), vec3(0, 1, 0)), 1e-5);
  EXPECT_LT(glm::distance(normalOnTheRidge("s off"), glm::normalize(vec3(-1, 1, 0))), 1e-5);
}

}  // namespace
}  // namespace glowroom
