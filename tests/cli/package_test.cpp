#include "support/child.hpp"

namespace glowroom {
namespace {

void succeed(const Arguments& arguments) {
  const Outcome outcome = run(arguments);
  ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
}

TEST(Package, TheExampleBuildsAgainstTheInstalledLibraryAndDrawsBothEffects) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "a library built for the sanitizers links only with them";
#endif
  const Scratch scratch;
  succeed({"cmake", "--install", BUILD_FOLDER, "--prefix", scratch / "usr"});
  succeed({"cmake", "-G", "Ninja", "-S", scratch / "usr/share/doc/glowroom/docs/example", "-B", scratch / "build",
           "-DCMAKE_PREFIX_PATH=" + scratch / "usr"});
  succeed({"cmake", "--build", scratch / "build"});
  succeed({scratch / "build/example", scratch / "out.ppm",
           scratch.write("tuned.toml", "[lamp]\nscheme = 'lime'\n[window]\ngrowth = 2\ndrops = 0\nblur = 1.5\n")});

  const Image picture = loadPicture(scratch / "out.ppm");
  const vec3 pool = meanIn(picture, {225, 310}, {255, 320});
  EXPECT_GT(pool.g, std::max(pool.r, pool.b) + 10) << "the preset's green wax";
  const auto stripeContrast = [&](int y) { return std::abs(pixel(picture, 396, y).b - pixel(picture, 388, y).b); };
  EXPECT_LT(stripeContrast(100), 15) << "steam";
  EXPECT_GT(stripeContrast(180), 40) << "the wipe";

  const std::string symbols = run({"nm", "--defined-only", scratch / "build/example"}).out;
  EXPECT_THAT(symbols, HasSubstr(" glowroom_glad_glClear"));
  for (const char* unwanted : {" glad_gl", " gladLoadGL", "ImGui", "glfw"})
    EXPECT_EQ(symbols.find(unwanted), std::string::npos) << unwanted;
}

}  // namespace
}  // namespace glowroom
