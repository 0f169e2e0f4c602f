#include "cpu/sitting.hpp"
#include "support/pictures.hpp"

namespace glowroom {
namespace {

using Kind = Command::Kind;

float glowIn(const std::string& file) { return setupOf({file}).scene.bodyOr<LampParams>("lamp").glow; }

TEST_F(SessionTest, OneDragIsOneStepOfUndo) {
  start();
  set("lamp.heat=1.1", true);
  set("lamp.heat=1.2", true);
  set("lamp.heat=1.3");
  set("desk.remove=true");
  command(Kind::Undo);
  EXPECT_EQ(lamp().heat, 1.3F);
  command(Kind::Undo);
  EXPECT_THAT(session->world().scene().changesFrom(defaultScene()), testing::IsEmpty());
  EXPECT_FALSE(status().canUndo);
  command(Kind::Redo);
  EXPECT_EQ(lamp().heat, 1.3F);
}

TEST_F(SessionTest, UnsavedTuningOutlivesACrashAndARunThatIgnoresIt) {
  start();
  set("lamp.blobs=33");
  settle();
  start();  // with no close()
  session->close();
  start();
  EXPECT_EQ(lamp().blobs, LampParams{}.blobs);
  ASSERT_TRUE(offers());
  answerOffer(Kind::Restore);
  EXPECT_EQ(lamp().blobs, 33);
  command(Kind::Save, "mine");
  session->close();
  start();
  EXPECT_FALSE(offers());
  EXPECT_THAT(status().userPresets, testing::ElementsAre("mine"));
  command(Kind::LoadPreset, "mine", 1);
  EXPECT_EQ(lamp().blobs, 33);
}

TEST_F(SessionTest, FollowsAnEditedFileAndKeepsItsLastGoodState) {
  options.files = {scratch.write("scene.toml", "[lamp]\nblobs = 5\nglow = 2\n")};
  start();
  set("lamp.heat=1.5");
  scratch.write("scene.toml", "[lamp]\nblobs = 17\n");
  settle();
  EXPECT_EQ(lamp().blobs, 17);
  EXPECT_EQ(lamp().glow, 1);
  EXPECT_EQ(lamp().heat, 1.5F);
  scratch.write("scene.toml", "[lamp]\nblobs = 3\nblobz = 4\n");
  settle();
  EXPECT_EQ(lamp().blobs, 17);
  EXPECT_THAT(status().notices.at(0).text, HasSubstr("scene.toml:3"));
}

TEST_F(SessionTest, SavingToTheFollowedFileDoesNotStopTheFollowing) {
  options.files = {options.save = scratch.write("scene.toml", "[lamp]\nblobs = 5\n")};
  start();
  set("chair.remove=true");
  command(Kind::Save);
  scratch.write("scene.toml", contents(options.save) + "\n[window]\nblur = 2\n");
  settle();
  EXPECT_EQ(session->world().scene().bodyOr<PaneParams>("window").blur, 2);
}

TEST_F(SessionTest, ADroppedFileLoadsAndUndoesAndABadOneChangesNothing) {
  start();
  command(Kind::Open, scratch.write("bad.png", "not a picture"));
  EXPECT_TRUE(status().notices.at(0).error);
  EXPECT_FALSE(status().canUndo);
  for (const char* name : {"one.png", "two.png"})
    command(Kind::Open, scratch.write(name, contents(SOURCE_FOLDER "/tests/fixtures/ramp.png")));
  EXPECT_EQ(session->world().resources().files.size(), 1) << "the first is freed";
  command(Kind::Undo);
  EXPECT_EQ(session->world().renderScene()->outside.image, scratch / "one.png");
  EXPECT_NE(session->world().renderScene()->outsidePicture, nullptr);
}

TEST_F(SessionTest, TheSaveTargetFollowsUndo) {
  const std::string mine = scratch.write("config/glowroom/presets/mine.toml", "[lamp]\nglow = 3\n");
  start();
  set("lamp.glow=2");
  command(Kind::LoadPreset, "mine", 1);
  command(Kind::Undo);
  command(Kind::Save);
  EXPECT_EQ(glowIn(mine), 3);
  EXPECT_EQ(glowIn("preset-1"), 2);
  command(Kind::Redo);
  set("lamp.glow=4");
  command(Kind::Save);
  EXPECT_EQ(glowIn(mine), 4);
}

TEST_F(SessionTest, APresetNamedOnTheCommandLineIsTheSaveTarget) {
  const std::string mine = scratch.write("config/glowroom/presets/mine.toml", "[lamp]\nglow = 3\n");
  options.files = {"Mine"};
  start();
  set("lamp.glow=2");
  command(Kind::Save);
  EXPECT_EQ(glowIn(mine), 2);
  EXPECT_EQ(glowIn(mine + ".bak"), 3);
}

TEST_F(SessionTest, EachUnsavedTuningIsKeptUntilItIsDiscardedByItself) {
  for (int run = 1; run <= 12; ++run) {
    start();
    set("lamp.blobs=" + std::to_string(20 + run));
    quit();
  }
  start();
  answerOffer(Kind::Discard);
  for (int run = 11; run >= 1; --run) {
    ASSERT_TRUE(offers()) << run;
    answerOffer(Kind::Restore);
    EXPECT_EQ(lamp().blobs, 20 + run);
  }
  EXPECT_FALSE(offers());
}

TEST_F(SessionTest, TuningOutlivesAClickOnAPresetAndADroppedScene) {
  for (const Command& click :
       {Command{Kind::LoadPreset, "fizz"}, Command{Kind::Open, scratch.write("look.toml", "[lamp]\nglow = 3\n")}}) {
    start();
    set("lamp.glow=2");
    command(click.kind, click.text);
    command(Kind::Save);
    quit();
    start();
    ASSERT_TRUE(offers());
    answerOffer(Kind::Restore);
    EXPECT_EQ(lamp().glow, 2);
    command(Kind::Save);
  }
}

TEST_F(SessionTest, ASecondViewerLeavesTheFirstOnesTuningAlone) {
  start();
  set("lamp.glow=2");
  settle();
  Sitting second;
  second.start();
  EXPECT_FALSE(second.offers());
  for (const fs::path& file : fs::directory_iterator(scratch / "state/glowroom")) second.command(Kind::Discard, file);
  start();
  ASSERT_TRUE(offers());
  answerOffer(Kind::Restore);
  EXPECT_EQ(lamp().glow, 2);
}

TEST_F(SessionTest, ItsOwnSaveIsNotReloaded) {
  options.files = {scratch.write("look.toml", "[lamp]\nglow = 2\n"),
                   options.save = scratch.write("m.toml", "[lamp]\nglow = 3\n")};
  start();
  set("lamp.glow=1");
  command(Kind::Save);
  settle();
  EXPECT_EQ(lamp().glow, 1);
  quit();
  EXPECT_EQ(glowIn(options.save), 1);
  EXPECT_EQ(glowIn(options.save + ".bak"), 3);
}

TEST_F(SessionTest, AnUndoWhosePictureHasGoneChangesNothing) {
  start();
  for (const char* name : {"one.png", "two.png"}) command(Kind::Open, scratch.write(name, asPng(quarters())));
  fs::rename(scratch / "one.png", scratch / "away.png");
  command(Kind::Undo);
  EXPECT_TRUE(status().notices.back().error);
  EXPECT_FALSE(status().canRedo);
  EXPECT_EQ(session->world().renderScene()->outside.image, scratch / "two.png");
  fs::rename(scratch / "away.png", scratch / "one.png");
  command(Kind::Undo);
  EXPECT_EQ(session->world().renderScene()->outside.image, scratch / "one.png");
}

TEST_F(SessionTest, UndoGoesBackToAStateThatDidWithoutItsPicture) {
  options.files = {scratch.write("look.toml", "[outside]\nimage = 'gone.png'\n")};
  start();
  EXPECT_THAT(status().notices.at(0).text, HasSubstr("gone.png"));
  command(Kind::Open, scratch.write("two.png", asPng(quarters())));
  command(Kind::Undo);
  EXPECT_EQ(session->world().renderScene()->outside.image, scratch / "gone.png");
  EXPECT_EQ(session->world().renderScene()->outsidePicture, nullptr);
}

}  // namespace
}  // namespace glowroom
