#include <fmt/core.h>

#include "glowroom/io/model.hpp"
#include "support/files.hpp"

namespace glowroom {
namespace {

Model modelAt(const fs::path& path) {
  std::vector<std::string> skipped;
  return loadModel(path, skipped);
}

TEST(Pictures, PhonePhotosComeOutUpright) {
  NEEDS_DATA();
  const Image first = loadPicture(DATA_FOLDER "/exif/Landscape_1.jpg");
  for (int tag = 2; tag <= 8; ++tag) {
    const Image other = loadPicture(fmt::format("{}/exif/Landscape_{}.jpg", DATA_FOLDER, tag));
    ASSERT_EQ(other.size, first.size) << tag;
    EXPECT_LT(shareDiffering(other, first, 40), 0.02) << tag;  // each shows its own number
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
  NEEDS_DATA();
  const Scratch scratch;
  for (const char* name :
       {"exif/Landscape_1.jpg", "photos/shanghai_bund_1k.hdr", "pngsuite/basn2c16.png", "gltf/Box.glb"}) {
    const std::string whole = contents(fs::path(DATA_FOLDER) / name);
    const std::string cut = scratch.write(fs::path(name).filename(), whole.substr(0, whole.size() * 2 / 3));
    EXPECT_THAT(refusal({cut}), HasSubstr(cut + ": this is not a whole"));
  }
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
    for (const ModelPart& part : modelAt(entry.path())) {
      bounds.add(part.mesh->mesh().bounds, mat4(1));
      const std::vector<Vertex>& v = part.mesh->mesh().vertices;
      for (const glm::uvec3 t : part.mesh->mesh().triangles) {
        const vec3 facing = glm::cross(v[t.y].position - v[t.x].position, v[t.z].position - v[t.x].position);
        all += glm::length(facing);
        agreeing += glm::dot(facing, v[t.x].normal) > 0 ? glm::length(facing) : 0;
      }
    }
    EXPECT_NEAR(largest(bounds.size()), 1, 1e-4) << entry.path();
    EXPECT_NEAR(bounds.low.y, 0, 1e-4) << entry.path();
    EXPECT_GT(agreeing / all, 0.99) << entry.path();
  }
  EXPECT_GE(count, 16);
}

TEST(Models, SparseDataIsApplied) {
  NEEDS_DATA();
  const vec3 size = modelAt(DATA_FOLDER "/gltf/SimpleSparseAccessor.gltf").at(0).mesh->mesh().bounds.size();
  EXPECT_NEAR(size.y / size.x, 4.0 / 6, 1e-4);
}

TEST(Models, AnObjBringsItsMaterialAndAMissingTextureIsNamed) {
  const Scratch scratch;
  const std::string model = scratch.write(
      "a thing.OBJ", "mtllib a.mtl\r\nusemtl red\r\n" + contents(SOURCE_FOLDER "/tests/fixtures/tetrahedron.obj"));
  std::vector<std::string> skipped;
  loadModel(model, skipped);
  EXPECT_THAT(skipped, testing::ElementsAre(HasSubstr(".mtl file is missing")));
  scratch.write("a.mtl", "newmtl red\nKd 1 0 0\n");
  EXPECT_EQ(modelAt(model).at(0).material.color, Color::rgb(0xff0000));
  const World world = worldOf({model});
  EXPECT_NEAR(world.stage()->boundsOf(world.scene(), world.scene().named("model")).low.y, 0.75, 1e-4) << "on the desk";
  scratch.write("a.mtl", "newmtl red\nmap_Kd gone.png\n");
  EXPECT_THAT(refusal({model}), HasSubstr("its texture: " + scratch / "gone.png"));
}

}  // namespace
}  // namespace glowroom
