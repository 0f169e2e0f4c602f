// Turns the mouse and keyboard into events and commands.
#pragma once

#include "glowroom/app/session/session.hpp"
#include "glowroom/platform/window.hpp"
#include "glowroom/ui/panels.hpp"

namespace glowroom {

class Controls {
 public:
  Controls(Window& window, Session& session, Panels& panels, const Options& options);

  /// Returns a command for the viewer, if the input is one.
  std::optional<Command> take(const Input& input);
  /// Sets the cursor, and draws the brush, to show what a press would do.
  void showPointer();

  [[nodiscard]] bool panelsShown() const { return panelsShown_; }
  [[nodiscard]] bool quitAsked() const { return quitAsked_; }
  [[nodiscard]] bool pressing() const { return pressed_.has_value(); }

 private:
  using Clock = std::chrono::steady_clock;

  void press(const Input& input);
  void release(const Input& input);
  void doubleClick(vec2 point);
  std::optional<Command> keyDown(const Input& input);
  void sendPointer(Event::Kind kind, const Input& input);
  void setFullscreen(bool on);
  [[nodiscard]] vec2 inView(vec2 position) const;

  Window& window_;
  Session& session_;
  Panels& panels_;
  bool kiosk_;
  bool panelsShown_;
  bool quitAsked_ = false;
  Input last_;
  Clock::time_point lastMove_;
  std::optional<Input> pressed_;
  bool dragged_ = false;
  bool breathing_ = false;
  Input lastClick_;
  Clock::time_point lastClickTime_;
  std::string focusedOn_;
};

}  // namespace glowroom
