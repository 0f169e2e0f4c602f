// A viewer's session with no window, in a home folder of the test's own.
#pragma once

#include "glowroom/app/session/session.hpp"
#include "support/child.hpp"

namespace glowroom {

struct Home : Scratch {
  Home() {
    setenv("XDG_CONFIG_HOME", (*this / "config").c_str(), 1);
    setenv("XDG_STATE_HOME", (*this / "state").c_str(), 1);
  }
};

struct Sitting {
  /// Any session that is running ends as in a crash.
  void start(float aspect = 1.5F) { session.emplace(options, aspect); }
  void quit() {
    session->close();
    session.reset();
  }

  void set(const std::string& assignment, bool stillDragging = false) {
    session->send(Event::set({parseAssignment(assignment)}));
    session->update(0.1, stillDragging);
  }
  void settle() {
    for (int look = 0; look < 2; ++look) session->poll();
    ASSERT_TRUE(eventually([&] {
      session->update(0, false);
      return !session->loading();
    }));
    session->poll();
  }
  void command(Command::Kind kind, const std::string& text = {}, int number = 0) {
    session->run({kind, text, number});
    settle();
  }
  void answerOffer(Command::Kind kind) { command(kind, status().offer.value().file); }

  const Scene& scene() { return session->world().scene(); }
  LampParams lamp() { return scene().bodyOr<LampParams>("lamp"); }
  ViewerStatus status() {
    ViewerStatus result;
    session->describe(result);
    return result;
  }
  bool offers() { return status().offer.has_value(); }

  Options options;
  std::optional<Session> session;
};

class SessionTest : public testing::Test, protected Sitting {
 protected:
  Home scratch;
};

}  // namespace glowroom
