// What the program does to the user's files, and how it finds them.
#include <fmt/format.h>

#include <csignal>

#include "support/child.hpp"
#include "support/models.hpp"

namespace glowroom {
namespace {

using testing::ElementsAre;

class FilesTest : public testing::Test {
 protected:
  /// `glowroom render` in the scratch folder, which is also the home folder.
  [[nodiscard]] Arguments command(const Arguments& arguments) const {
    return Arguments{"env",
                     "-C",
                     scratch.path,
                     "-u",
                     "XDG_CONFIG_HOME",
                     "HOME=" + scratch.path.string(),
                     fmt::format("MESA_SHADER_CACHE_DIR={}/shader-cache", BUILD_FOLDER),
                     PROGRAM,
                     "render",
                     "-o",
                     "out.png"} +
           kBare + arguments;
  }
  [[nodiscard]] Outcome render(const Arguments& arguments) const { return run(command(arguments)); }
  /// Which quarters show as the view outside.
  [[nodiscard]] std::string outsideOf(const Arguments& arguments) const {
    const Outcome outcome = render(arguments + Arguments{"--show", "outside"});
    return outcome.status == 0 ? quartersOf(loadPicture(scratch / "out.png")) : outcome.errors;
  }

  Scratch scratch;
  const std::string photo = asPng(quarters());
};

TEST_F(FilesTest, AVideoCutShortByAFullDiskNeverReplacesAGoodOne) {
  for (const char* name : {"v.mp4", "v.webm", "v.gif"}) {
    const Arguments video = command({"-o", name, "--duration", "0.3"});
    ASSERT_EQ(run(video).status, 0);
    const std::string good = contents(scratch / name);
    for (const std::size_t limit : {std::size_t{200}, good.size() / 2, good.size() - 1}) {
      const Outcome outcome = run(Arguments{"prlimit", fmt::format("--fsize={}", limit)} + video);
      EXPECT_EQ(outcome.status, 1) << name << " in " << limit << " bytes";
      EXPECT_TRUE(contents(scratch / name) == good) << name << " in " << limit << " bytes";
    }
  }
  EXPECT_THAT(scratch.names(), ElementsAre("v.gif", "v.mp4", "v.webm"));
}

TEST_F(FilesTest, AnEncoderThatFailsIsSeenEvenIfItsEndIsNotReported) {
  const Scratch tools;
  fs::permissions(tools.write("ffmpeg", "#!/bin/sh\ncat >/dev/null\nexit 3\n"), fs::perms::owner_all);
  scratch.write("v.mp4", "earlier");
  const Arguments careless{"env", "--ignore-signal=CHLD", "PATH=" + tools.path.string() + ":/usr/bin:/bin"};
  EXPECT_EQ(run(careless + command({"-o", "v.mp4", "--duration", "0.1"})).status, 1);
  EXPECT_EQ(contents(scratch / "v.mp4"), "earlier");
}

TEST_F(FilesTest, CtrlCIsHeardWhileAGifIsBeingFinished) {
  const Scratch tools;
  const std::string script =
      "#!/bin/sh\ncase \"$*\" in *palettegen*) touch started; sleep 8;; *) cat >/dev/null;; esac\n";
  fs::permissions(tools.write("ffmpeg", script), fs::perms::owner_all);
  scratch.write("v.gif", "earlier");
  Child child(Arguments{"env", "PATH=" + tools.path.string() + ":/usr/bin:/bin"} +
              command({"-o", "v.gif", "--duration", "0.1"}));
  ASSERT_TRUE(eventually([&] { return fs::exists(scratch / "started"); }));
  EXPECT_EQ(child.finish(SIGINT).status, 1);
  EXPECT_THAT(scratch.names(), ElementsAre("started", "v.gif"));
  EXPECT_EQ(contents(scratch / "v.gif"), "earlier");
}

TEST_F(FilesTest, SigtermStopsALongSeekAndStillSaves) {
  Arguments heavy{"--time", "90000", "--save", "kept.toml", "--set", "lamp.heat=1.5"};
  for (int i = 0; i < 6; ++i)
    heavy = heavy + Arguments{"--set", fmt::format("l{}.type=lava_lamp", i), "--set", fmt::format("l{}.blobs=300", i)};
  Child child(command(heavy));
  ASSERT_TRUE(eventually([&] { return child.cpuSeconds() > 3; }));
  const auto asked = std::chrono::steady_clock::now();
  EXPECT_EQ(child.finish(SIGTERM).status, 1);
  EXPECT_LT(std::chrono::steady_clock::now() - asked, std::chrono::seconds(5)) << "the whole seek takes minutes";
  EXPECT_THAT(contents(scratch / "kept.toml"), HasSubstr("heat = 1.5"));
}

TEST_F(FilesTest, NoInputIsWrittenOverByAnySpelling) {
  scratch.write("sub/f-2.png", photo);
  fs::create_symlink("sub/f-2.png", scratch / "link.png");
  fs::create_hard_link(scratch / "sub/f-2.png", scratch / "twin.png");
  scratch.write("look.toml", "[window]\ngradient = 'sub/f-2.png'\n");
  scratch.write("square.obj", kSquareObj);
  scratch.write("square.mtl", "newmtl m\nmap_Kd sub/f-2.png\n");
  for (const Arguments& arguments : std::vector<Arguments>{{"sub/f-2.png", "-o", "sub/f-2.png"},
                                                           {"sub/f-2.png", "-o", scratch / "sub/../sub/./f-2.png"},
                                                           {"sub/f-2.png", "-o", "link.png"},
                                                           {"link.png", "-o", "twin.png"},
                                                           {"look.toml", "-o", "sub/f-2.png"},
                                                           {"square.obj", "-o", "sub/f-2.png"},
                                                           {"link.png", "-o", "sub/f-%d.png", "--duration", "0.1"}}) {
    const Outcome outcome = render(arguments);
    EXPECT_EQ(outcome.status, 2) << arguments[0] << " " << arguments[2];
    EXPECT_THAT(outcome.errors, HasSubstr("it is also an input"));
    ASSERT_TRUE(contents(scratch / "sub/f-2.png") == photo);
  }
  EXPECT_FALSE(fs::exists(scratch / "sub/f-1.png")) << "refused before the first frame";
}

TEST_F(FilesTest, SavingKeepsWhatWasThereAndEveryEarlierBackup) {
  const std::string byHand = "# mine\ninclude = 'fizz'\n";
  scratch.write("look.toml", byHand);
  EXPECT_THAT(render({"--save", "look.toml"}).errors, HasSubstr("is kept as " + scratch / "look.toml.bak"));
  EXPECT_EQ(contents(scratch / "look.toml.bak"), byHand);
  const std::string first = contents(scratch / "look.toml");
  EXPECT_EQ(render({"--save", "look.toml"}).errors, "") << "nothing has changed";
  EXPECT_EQ(render({"look.toml.bak", "--save", "look.toml"}).status, 0);
  EXPECT_EQ(contents(scratch / "look.toml.bak"), first);
  EXPECT_EQ(contents(scratch / "look.toml.1.bak"), byHand);
}

TEST_F(FilesTest, APresetOpensWithoutItsPhotoOrModelAndKeepsTheirNames) {
  scratch.write("look.toml",
                "[lamp]\nheat = 1.5\n[outside]\nimage = 'gone.png'\n[thing]\ntype = 'model'\nfile = 'gone.glb'\n");
  const Outcome outcome = render({"look.toml", "--save", "again.toml"});
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(outcome.errors, HasSubstr("look.toml:4: " + scratch / "gone.png: cannot be read"));
  EXPECT_THAT(contents(scratch / "again.toml"),
              testing::AllOf(HasSubstr("heat = 1.5"), HasSubstr("\"gone.png\""), HasSubstr("\"gone.glb\"")));
  EXPECT_EQ(render({"--set", "outside.image=gone.png"}).status, 2) << "asked for by itself, it must be there";
}

TEST_F(FilesTest, APresetCopiedFromAnotherMachineFindsTheFilesBesideIt) {
  scratch.write("copied/view.png", photo);
  for (const char* stated : {"/home/someone/Pictures/view.png", "C:\\Users\\someone\\View.PNG"}) {
    scratch.write("copied/look.toml", fmt::format("[outside]\nimage = '{}'\n", stated));
    EXPECT_EQ(outsideOf({"copied/look.toml"}), "RGBY") << stated;
  }
}

TEST_F(FilesTest, PathsWorkAsPeopleGiveThem) {
  scratch.write("real/view.png", photo);
  scratch.write("real/part.toml", "[outside]\nimage = 'view.png'\n");
  fs::create_symlink(scratch.write("real/scene.toml", "include = 'part.toml'\n"), scratch / "link.toml");
  EXPECT_EQ(outsideOf({"link.toml"}), "RGBY");
  EXPECT_EQ(outsideOf({"--set", "outside.image=~/real/view.png"}), "RGBY");
  scratch.write(".config/glowroom/presets/my look.2.toml", "[outside]\nimage = '~/real/view.png'\n");
  EXPECT_EQ(outsideOf({"My Look.2"}), "RGBY");
  const std::string shadowed = scratch.write(".config/glowroom/presets/fizz.toml", "[lamp]\nheat = 1\n");
  EXPECT_THAT(render({"fizz"}).errors, HasSubstr("for yours, give " + shadowed));
  // Format 1 took paths from the link's own folder.
  fs::create_symlink(scratch.write("real/old.toml", "[outside]\nimage = 'here.png'\n"), scratch / "old.toml");
  scratch.write("here.png", photo);
  EXPECT_EQ(outsideOf({"old.toml"}), "RGBY");
}

TEST_F(FilesTest, APhotoWhoseNameIsNotUtf8CanBeSavedWithAPreset) {
  scratch.write("caf\xe9.png", photo);
  EXPECT_EQ(render({"caf\xe9.png", "--save", "look.toml"}).status, 0);
  EXPECT_EQ(outsideOf({"look.toml"}), "RGBY");
}

TEST_F(FilesTest, ValuesWorkAsPeopleTypeThem) {
  const Outcome outcome = render({"--set", "lamp.heat=.5", "--set", "lamp.position=[-.25, 1., 0]", "--set",
                                  "ember.base=ff8800", "--set", "ember.outer=112233", "--set", "ocean.base=12e345",
                                  "--set", "ocean.outer=1e0020", "--save", "look.toml"});
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  for (const char* line : {"heat = 0.5", "[-0.25, 1, 0]", "#ff8800", "#112233", "#12e345", "#1e0020"}) {
    EXPECT_THAT(contents(scratch / "look.toml"), HasSubstr(line));
  }
}

TEST_F(FilesTest, AskingForFramesNeverSilentlyGivesOneStill) {
  const Outcome still = render({"--duration", "2"});
  EXPECT_EQ(still.status, 2);
  EXPECT_THAT(still.errors, HasSubstr("frames-%04d.png"));
  EXPECT_EQ(render({"-o", "f-%4d.png", "--duration", "0.2", "--fps", "10"}).status, 0);
  EXPECT_THAT(scratch.names(), ElementsAre("f-0001.png", "f-0002.png"));
  EXPECT_EQ(render({"-o", "my%20dog.png"}).status, 0);
  EXPECT_THAT(scratch.names(), ElementsAre("f-0001.png", "f-0002.png", "my%20dog.png"));
}

TEST_F(FilesTest, ALoopSavesItsFinalSettings) {
  scratch.write("take.toml", "events = [{ at = 0.1, set = { 'lamp.heat' = 1.5 } }]");
  EXPECT_EQ(render({"take.toml", "-o", "f-%d.png", "--loop", "--duration", "0.3", "--fps", "10", "--save", "end.toml"})
                .status,
            0);
  EXPECT_THAT(contents(scratch / "end.toml"), HasSubstr("heat = 1.5"));
}

TEST_F(FilesTest, AnEventThatWouldFailIsRefusedOnLoading) {
  for (const auto& [action, why] : {std::pair("steam_up = 'lamp'", "'lamp' is not a pane"),
                                    {"keyframe_time = 1, lamp = 'window'", "'window' is not a lamp"},
                                    {"look = 'ember'", "nothing to look at"},
                                    {"set = { 'lamp.scale' = 100, 'button.scale' = 100 }", "too large"}}) {
    const Outcome outcome =
        render({scratch.write("take.toml", fmt::format("\nevents = [{{ at = 900, {} }}]", action))});
    EXPECT_EQ(outcome.status, 2) << action;
    EXPECT_THAT(outcome.errors, testing::AllOf(HasSubstr("take.toml:2: "), HasSubstr(why)));
  }
}

}  // namespace
}  // namespace glowroom
