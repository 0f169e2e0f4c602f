#include "glowroom/app/session.hpp"

#include "support/child.hpp"

namespace glowroom {
namespace {

class SessionTest : public testing::Test {
 protected:
  SessionTest() {
    setenv("XDG_CONFIG_HOME", (scratch / "config").c_str(), 1);
    setenv("XDG_STATE_HOME", (scratch / "state").c_str(), 1);
  }

  void start() { session.emplace(options, 1.5F); }
  void set(const std::string& assignment, bool stillDragging = false) {
    session->send(Event::set({parseAssignment(assignment)}));
    session->update(0.1, stillDragging);
  }
  void settle() {
    for (int look = 0; look < 2; ++look) session->tend();
    ASSERT_TRUE(eventually([&] {
      session->update(0, false);
      return !session->loading();
    }));
    session->tend();
  }
  void command(Command::Kind kind, const std::string& text = {}, int number = 0) {
    session->run({kind, text, number});
    settle();
  }
  LampParams lamp() { return session->world().scene().bodyOr<LampParams>("lamp"); }
  ViewerStatus status() {
    ViewerStatus result;
    session->describe(result);
    return result;
  }

  Scratch scratch;
  Options options;
  std::optional<Session> session;
};

TEST_F(SessionTest, OneDragIsOneStepOfUndo) {
  start();
  set("lamp.heat=1.1", true);
  set("lamp.heat=1.2", true);
  set("lamp.heat=1.3");
  set("desk.remove=true");
  command(Command::Kind::Undo);
  EXPECT_EQ(lamp().heat, 1.3F);
  command(Command::Kind::Undo);
  EXPECT_THAT(session->world().scene().changesFrom(defaultScene()), testing::IsEmpty());
  EXPECT_FALSE(status().canUndo);
  command(Command::Kind::Redo);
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
  ASSERT_TRUE(status().offerRestore);
  command(Command::Kind::Restore);
  EXPECT_EQ(lamp().blobs, 33);
  command(Command::Kind::Save, "mine");
  session->close();
  start();
  EXPECT_FALSE(status().offerRestore);
  EXPECT_THAT(status().userPresets, testing::ElementsAre("mine"));
  command(Command::Kind::LoadPreset, "mine", 1);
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
  command(Command::Kind::Save);
  scratch.write("scene.toml", contents(options.save) + "\n[window]\nblur = 2\n");
  settle();
  EXPECT_EQ(session->world().scene().bodyOr<PaneParams>("window").blur, 2);
}

TEST_F(SessionTest, ADroppedFileLoadsAndUndoesAndABadOneChangesNothing) {
  start();
  command(Command::Kind::Open, scratch.write("bad.png", "not a picture"));
  EXPECT_TRUE(status().notices.at(0).error);
  EXPECT_FALSE(status().canUndo);
  for (const char* name : {"one.png", "two.png"})
    command(Command::Kind::Open, scratch.write(name, contents(SOURCE_FOLDER "/tests/fixtures/ramp.png")));
  EXPECT_EQ(session->world().resources().pictures.size(), 1) << "the first is freed";
  command(Command::Kind::Undo);
  EXPECT_EQ(session->world().stage()->outside.image, scratch / "one.png");
  EXPECT_NE(session->world().stage()->outsidePicture, nullptr);
}

TEST_F(SessionTest, ARecordingReplaysToTheSameState) {
  options.record = scratch / "take.toml";
  start();
  Random random(8);
  for (int step = 0; step < 120; ++step) {
    session->send(randomPointerEvent(random));
    if (step % 30 == 0) set("lamp.viscosity=" + std::to_string(1 + step / 30));
    session->update(random.between(0, 0.1F), false);
  }
  command(Command::Kind::Undo);
  command(Command::Kind::LoadPreset, "bathroom");
  session->update(0.5, false);
  session->close();

  const World& live = session->world();
  World replay(setupOf({options.record}), 1.5F);
  replay.advanceTo(live.now());
  EXPECT_EQ(replay.lens(), live.lens());
  EXPECT_THAT(replay.scene().changesFrom(live.scene()), testing::IsEmpty());
  EXPECT_EQ(replay.simulation().panes.at("window").pose().marks->end().history,
            live.simulation().panes.at("window").pose().marks->end().history);
  EXPECT_EQ(replay.simulation().lamps.at("lamp").pose().shapes[1].centre,
            live.simulation().lamps.at("lamp").pose().shapes[1].centre);
}

}  // namespace
}  // namespace glowroom
