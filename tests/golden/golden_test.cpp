// Small pictures from the real program, on Mesa. Set GLOWROOM_UPDATE_GOLDEN=1 to write them anew, and look at them.
#include "glowroom/platform/safe_file.hpp"
#include "support/child.hpp"

namespace glowroom {
namespace {

struct Golden {
  std::string name;
  Arguments arguments;
  std::string switchOff;  ///< a setting without which the picture must not match

  friend std::ostream& operator<<(std::ostream& out, const Golden& golden) { return out << golden.name; }
};

class GoldenTest : public testing::TestWithParam<Golden> {};

TEST_P(GoldenTest, MatchesAndWouldNotWithItsEffectOff) {
  const Golden& golden = GetParam();
  setenv("__EGL_VENDOR_LIBRARY_FILENAMES", "/usr/share/glvnd/egl_vendor.d/50_mesa.json", 1);
  const Arguments arguments = golden.arguments + Arguments{"--size", "320x180"};
  const Image picture = rendered(arguments);
  const std::string path = SOURCE_FOLDER "/tests/golden/" + golden.name + ".png";
  if (std::getenv("GLOWROOM_UPDATE_GOLDEN") != nullptr)
    PendingFile(path, IfExists::Replace).writeAndCommit(encodePng(picture));
  EXPECT_LE(fractionDiffering(picture, loadPicture(path), 4), 0.002);
  EXPECT_GT(fractionDiffering(rendered(arguments + Arguments{"--set", golden.switchOff}), loadPicture(path), 4), 0.004);
}

INSTANTIATE_TEST_SUITE_P(
    Pictures, GoldenTest,
    testing::Values(Golden{"opening", {}, "lamp.light=0"}, Golden{"lamp", {"--camera", "lamp"}, "lamp.blobs=0"},
                    Golden{"classic", {"classic"}, "window.growth=0"},
                    Golden{"drops", {"--camera", "window", "--set", "window.growth=2"}, "window.drops=0"},
                    Golden{"city", {"--camera", "window", "--set", "window.growth=0"}, "outside.haze=0"},
                    Golden{"street", {"--camera", "street"}, "window.blur=0"},
                    Golden{"afternoon", {"--set", "outside.hour=15.5"}, "outside.light=0"},
                    Golden{"vapour", {"--camera", "mug"}, "mug_vapour.vapour=0"},
                    Golden{"bathroom", {"bathroom"}, "window.mirror=false"}));

}  // namespace
}  // namespace glowroom
