#include <fmt/format.h>

#include "support/child.hpp"

namespace glowroom {
namespace {

std::string repeated(int count, const std::function<std::string(int)>& line) {
  std::string text;
  for (int i = 0; i < count; ++i) text += line(i);
  return text;
}

/// Under a cap on memory and time. AddressSanitizer's own maps are larger than any such cap.
void expectRefused(const std::string& file, const std::string& why) {
  const Scratch scratch;
  Arguments capped{"timeout", "60"};
#ifndef __SANITIZE_ADDRESS__
  capped = {"timeout", "15", "prlimit", "--data=1500000000"};
#endif
  const Outcome outcome = run(capped + Arguments{PROGRAM, "render", "-o", scratch / "x.png", file});
  EXPECT_EQ(outcome.status, 2) << why;
  EXPECT_THAT(outcome.errors, HasSubstr(why));
}

TEST(Limits, OnSceneFilesAreRefusedQuickly) {
  const Scratch scratch;
  const auto refused = [&](const std::string& text, const std::string& why) {
    expectRefused(scratch.write("big.toml", text), why);
  };
  refused(repeated(1700, [](int) { return std::string(10'000, '#'); }), "limit of 16 MB");
  refused(repeated(5000, [](int i) { return fmt::format("[n{}]\ntype = 'group'\n", i); }), "limit of 4096 nodes");
  refused(repeated(20, [](int i) { return fmt::format("[n{}]\ntype = 'lava_lamp'\n", i); }), "limit of 16 lamps");
  refused("[n0]\ntype = 'group'\n" +
              repeated(40, [](int i) { return fmt::format("[n{}]\ntype = 'group'\nparent = 'n{}'\n", i + 1, i); }),
          "deeper than the limit of 32");
  refused("a = " + std::string(100'000, '['), "nested");
  refused(repeated(100'000, [](int) { return "a."; }) + "b = 1", "256 dots");
  refused("events = [\n" + repeated(250'001, [](int) { return "{at=1,zoom=1},\n"; }) + "]", "limit of 250000 events");
  refused("include = [" + repeated(70, [](int) { return "'classic',"; }) + "]", "limit of 64 files");
  refused(repeated(20, [](int i) { return fmt::format("[n{}]\ntype = 'box'\nsize = 9\nlight_detail = 0.002\n", i); }),
          "light samples");
  expectRefused("/dev/zero", "cannot be read");
}

TEST(Limits, OnPicturesAndModelsAreRefusedQuickly) {
  const Scratch scratch;
  expectRefused(scratch.write("big.hdr", "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 20000 +X 20000\n"),
                "limit of 128 megapixels");
  // One mesh of 5,000 triangles, placed 1,000 times.
  scratch.write("a.bin", std::string(180'000, '\x01'));
  expectRefused(scratch.write("big.gltf", R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [)" +
                                              repeated(999, [](int i) { return fmt::format("{},", i); }) +
                                              R"(999]}], "nodes": [)" +
                                              repeated(999, [](int) { return R"({"mesh": 0},)"; }) + R"({"mesh": 0}],
      "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "buffers": [{"uri": "a.bin", "byteLength": 180000}],
      "bufferViews": [{"buffer": 0, "byteLength": 180000}],
      "accessors": [{"bufferView": 0, "componentType": 5126, "count": 15000, "type": "VEC3"}]})"),
                "limit of 4000000 triangles");
}

}  // namespace
}  // namespace glowroom
