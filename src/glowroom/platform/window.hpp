// A GLFW window with an OpenGL 4.5 core context, and its input as a list.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "glowroom/core/math.hpp"

struct GLFWwindow;
struct GLFWcursor;
struct GLFWmonitor;

namespace glowroom {

struct Input {
  enum class Kind { Move, Press, Release, Scroll, KeyDown, KeyUp, Drop, Blur, Repaint };

  Kind kind = Kind::Repaint;
  vec2 position{0};  ///< of the cursor, in the window's units from its top left
  int button = 0;    ///< left, right, middle
  float scroll = 0;
  std::string key{};  ///< as labelled on this keyboard: "z", "space", "f11"
  int code = 0;       ///< GLFW's, for the key
  bool control = false;
  bool shift = false;
  std::vector<std::string> files{};
};

enum class Cursor { Arrow, Hand, Crosshair, Stir, Hidden };

class Window {
 public:
  using Function = void (*)();

  /// Makes its context current. With `scaled`, the size grows by the desktop's scale, as far as the monitor has room.
  /// Throws std::runtime_error.
  Window(ivec2 size, bool scaled);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  static Function load(const char* name);

  /// All that has happened since the last call, in order. Waits up to `seconds` if nothing has.
  std::vector<Input> poll(double seconds);
  void present() const;

  /// Returns false, and stays as it is, if there is no monitor.
  bool setFullscreen(bool on);
  void setCursor(Cursor cursor);
  /// Whether the user has asked to close it since the last call.
  [[nodiscard]] bool closeRequested() const;

  [[nodiscard]] bool fullscreen() const;
  [[nodiscard]] bool minimised() const;
  [[nodiscard]] ivec2 pixels() const;
  [[nodiscard]] vec2 size() const;
  /// How much larger than usual the desktop wants things, in the window's units.
  [[nodiscard]] float scale() const;
  /// Of the monitor that holds most of the window.
  [[nodiscard]] double refreshRate() const;
  [[nodiscard]] GLFWwindow* handle() const { return window_; }

 private:
  /// Null if there is none.
  [[nodiscard]] GLFWmonitor* monitor() const;
  void fitToMonitor() const;
  void listen();
  static void push(GLFWwindow* window, Input input);

  GLFWwindow* window_ = nullptr;
  std::array<GLFWcursor*, 4> cursors_{};
  Cursor cursor_ = Cursor::Arrow;
  std::vector<Input> inputs_;
  vec2 position_{0};
  ivec4 windowedPlace_{0};
};

/// One more context like a Window's, for another thread to use. Make it and end it on the window's own thread.
class SpareContext {
 public:
  /// Throws std::runtime_error.
  SpareContext();
  SpareContext(const SpareContext&) = delete;
  SpareContext& operator=(const SpareContext&) = delete;
  ~SpareContext();

  /// It is current on the calling thread while `work` runs.
  void use(const std::function<void()>& work) const;

 private:
  GLFWwindow* window_;
};

}  // namespace glowroom
