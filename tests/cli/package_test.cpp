#include "glowroom/core/text.hpp"
#include "support/child.hpp"

namespace glowroom {
namespace {

void succeed(const Arguments& arguments) {
  const Outcome outcome = run(arguments);
  ASSERT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
}

TEST(Package, TheLibraryBuildsAloneAndTheExampleDrawsBothEffectsWithIt) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "it makes a build of its own, with no sanitizer";
#endif
  const Scratch scratch;
  // Built alone, as on a machine that has none of the viewer's dependencies.
  Arguments configure{"cmake",
                      "-G",
                      "Ninja",
                      "-S",
                      SOURCE_FOLDER,
                      "-B",
                      scratch / "library",
                      "-DGLOWROOM_VIEWER=OFF",
                      "-DCMAKE_BUILD_TYPE=None"};
  for (const char* package : {"PkgConfig", "glfw3", "imgui", "CLI11", "embree", "meshoptimizer", "nlohmann_json"}) {
    configure.push_back(std::string("-DCMAKE_DISABLE_FIND_PACKAGE_") + package + "=ON");
  }
  succeed(configure);
  succeed({"cmake", "--build", scratch / "library", "--parallel", "2"});
  succeed({"cmake", "--install", scratch / "library", "--prefix", scratch / "usr"});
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

TEST(Package, PicturesAreReadByTheSystemsStbAndNotByDracosCopy) {
  EXPECT_THAT(run({"readelf", "--dynamic", PROGRAM}).out, testing::ContainsRegex("libstb.*libdraco"));
}

TEST(Package, TheDebHoldsTheProgramTheLibraryAndTheNoticeOfAllThatIsBuiltIn) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "this build is not for shipping";
#endif
  const Scratch scratch;
  succeed({"cpack", "--config", fs::path(BUILD_FOLDER) / "CPackConfig.cmake", "-B", scratch.path, "-D",
           "CPACK_DEBIAN_FILE_NAME=a.deb", "-D", "CPACK_DEBIAN_COMPRESSION_TYPE=gzip"});
  succeed({"dpkg-deb", "--extract", scratch / "a.deb", scratch / "root"});
  succeed({scratch / "root/usr/bin/glowroom", "--version"});
  EXPECT_TRUE(fs::exists(scratch / "root/usr/include/glowroom/effects/lamp_effect.hpp"));
  const std::string notices = contents(scratch / "root/usr/share/doc/glowroom/copyright");
  for (const char* holder : {"Omar Cornut", "G-Truc", "University of Cincinnati", "The Inter Project Authors",
                             "David Herberth", "Niels Lohmann"}) {
    EXPECT_THAT(lowercase(notices), HasSubstr(lowercase(holder)));
  }
}

}  // namespace
}  // namespace glowroom
