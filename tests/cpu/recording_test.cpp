#include <fmt/format.h>

#include "cpu/sitting.hpp"

namespace glowroom {
namespace {

StrokeList writingOf(const World& world) { return paneIn(world.simulation(), "window").pose().writing; }

Rows table(int rows, float x) {
  Rows keys;
  for (int i = 0; i < rows; ++i)
    keys.push_back({ratio(i / 16, 1), ratio(i % 16, 1), i == 0 ? x : 0.123F, 0.456F, -0.789F, 1.234F});
  return keys;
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
  EXPECT_EQ(paneIn(replay.simulation(), "window").pose().strokes.bookmark().history,
            paneIn(live.simulation(), "window").pose().strokes.bookmark().history);
  EXPECT_EQ(lampIn(replay.simulation(), "lamp").pose().shapes[1].centre,
            lampIn(live.simulation(), "lamp").pose().shapes[1].centre);
}

TEST_F(SessionTest, ARecordingHoldsItsStartAndHitsTheSameGlassAtAnyShape) {
  options.record = scratch / "take.toml";
  options.sets = {parseAssignment("display.camera=window")};
  options.time = 30;
  start(0.6F);
  session->send({.kind = Event::Kind::Down, .point = {-0.2F, 0.3F}});
  session->update(0.5, false);
  session->send({.kind = Event::Kind::Up, .point = {0.2F, -0.1F}});
  session->close();

  Sitting replay;
  replay.options.files = {options.record};
  replay.start(2.4F);
  EXPECT_EQ(replay.session->world().now(), toTicks(30));
  replay.session->update(0.5, false);
  ASSERT_EQ(writingOf(session->world()).size(), 2);
  EXPECT_EQ(writingOf(replay.session->world()).bookmark().history, writingOf(session->world()).bookmark().history);

  Sitting dropped;
  dropped.start(2.4F);
  dropped.command(Command::Kind::Open, options.record);
  dropped.session->update(0.5, false);
  ASSERT_EQ(writingOf(dropped.session->world()).size(), 2) << "it plays at once";
  EXPECT_EQ(writingOf(dropped.session->world())[1].to, writingOf(session->world())[1].to);
}

TEST_F(SessionTest, ADragStoresAHugeTableOnceAndWhatFitsIsAlwaysWritten) {
  options.record = scratch.write("take.toml", "# an earlier take\n");
  start();
  const auto drag = [&](int frames, float to) {
    for (int frame = 1; frame <= frames; ++frame) {
      session->send(Event::set({{"lamp", "keyframes", table(12'000, to * ratio(frame, frames))}}));
      session->update(1.0 / 60, frame < frames);
    }
  };
  drag(50, 0.5F);
  session->close();
  const auto take = setupOf({options.record});
  ASSERT_EQ(take.events.size(), 1);
  EXPECT_EQ(std::get<Rows>(take.events[0].patch.at(0).value).at(0).at(2), 0.5F);
  EXPECT_EQ(contents(options.record + ".bak"), "# an earlier take\n");

  for (int again = 0; again < 40; ++again) drag(1, ratio(again, 40));
  EXPECT_THAT(status().notices.back().text, HasSubstr("The recording is full"));
  session->close();
  EXPECT_GT(fs::file_size(options.record), 16'000'000);
  EXPECT_GT(readSettings(options.record).events.size(), 30);
}

}  // namespace
}  // namespace glowroom
