#include "glowroom/platform/window.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <memory>
#include <span>
#include <stdexcept>
#include <utility>

#include "glowroom/platform/headless.hpp"

namespace glowroom {
namespace {

Window& owner(GLFWwindow* window) { return *static_cast<Window*>(glfwGetWindowUserPointer(window)); }

const GLFWvidmode* modeOf(GLFWmonitor* monitor) { return monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr; }

/// GLFW's codes are places on a US keyboard; its names are what the keys are labelled.
std::string keyName(int key, int scancode) {
  if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9) return {static_cast<char>(key)};
  if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) return "f" + std::to_string(key - GLFW_KEY_F1 + 1);
  if (key == GLFW_KEY_SPACE) return "space";
  if (key == GLFW_KEY_TAB) return "tab";
  if (key == GLFW_KEY_ESCAPE) return "escape";
  if (key == GLFW_KEY_LEFT) return "left";
  if (key == GLFW_KEY_RIGHT) return "right";
  const char* label = glfwGetKeyName(key, scancode);
  const bool latin = label != nullptr && static_cast<unsigned char>(label[0]) < 128;
  if (!latin && key >= GLFW_KEY_A && key <= GLFW_KEY_Z) return {static_cast<char>(key - GLFW_KEY_A + 'a')};
  return latin ? label : "";
}

}  // namespace

Window::Window(ivec2 size, bool scaled) {
  if (glfwInit() == GLFW_FALSE)
    throw std::runtime_error("the viewer needs a display; `glowroom render -o picture.png` works without one");
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, scaled ? GLFW_TRUE : GLFW_FALSE);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  for (const int unused : {GLFW_ALPHA_BITS, GLFW_DEPTH_BITS, GLFW_STENCIL_BITS}) glfwWindowHint(unused, 0);
  for (const int name : {GLFW_X11_CLASS_NAME, GLFW_X11_INSTANCE_NAME}) glfwWindowHintString(name, "glowroom");
  window_ = glfwCreateWindow(size.x, size.y, "glowroom", nullptr, nullptr);
  if (window_ == nullptr) {
    glfwTerminate();
    throw std::runtime_error(kNeedsOpenGl);
  }
  if (scaled) fitToMonitor();
  glfwShowWindow(window_);
  glfwMakeContextCurrent(window_);
  glfwSwapInterval(1);
  cursors_ = {glfwCreateStandardCursor(GLFW_ARROW_CURSOR), glfwCreateStandardCursor(GLFW_HAND_CURSOR),
              glfwCreateStandardCursor(GLFW_CROSSHAIR_CURSOR), glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR)};
  glm::dvec2 cursor;
  glfwGetCursorPos(window_, &cursor.x, &cursor.y);
  position_ = cursor;
  listen();
}

Window::~Window() { glfwTerminate(); }

Window::Function Window::load(const char* name) { return glfwGetProcAddress(name); }

void Window::push(GLFWwindow* window, Input input) {
  const auto held = [&](int left, int right) {
    return glfwGetKey(window, left) == GLFW_PRESS || glfwGetKey(window, right) == GLFW_PRESS;
  };
  input.position = owner(window).position_;
  input.shift = input.shift || held(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT);
  owner(window).inputs_.push_back(std::move(input));
}

void Window::listen() {
  using Kind = Input::Kind;
  glfwSetWindowUserPointer(window_, this);
  glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
    owner(window).position_ = vec2(x, y);
    push(window, {Kind::Move});
  });
  glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int) {
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE)
      push(window, {.kind = action == GLFW_PRESS ? Kind::Press : Kind::Release, .button = button});
  });
  glfwSetScrollCallback(window_, [](GLFWwindow* window, double, double y) {
    push(window, {.kind = Kind::Scroll, .scroll = static_cast<float>(y)});
  });
  glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int scancode, int action, int mods) {
    const Kind kind = action == GLFW_PRESS ? Kind::KeyDown : action == GLFW_RELEASE ? Kind::KeyUp : Kind::Repaint;
    push(window, {.kind = kind,
                  .key = keyName(key, scancode),
                  .code = key,
                  .control = (mods & GLFW_MOD_CONTROL) != 0,
                  .shift = (mods & GLFW_MOD_SHIFT) != 0});
  });
  glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
    push(window, {.kind = Kind::Drop, .files = {paths, paths + count}});
  });
  glfwSetWindowFocusCallback(
      window_, [](GLFWwindow* window, int focused) { push(window, {focused != 0 ? Kind::Repaint : Kind::Blur}); });
  glfwSetWindowRefreshCallback(window_, [](GLFWwindow* window) { push(window, {}); });
  glfwSetFramebufferSizeCallback(window_, [](GLFWwindow* window, int, int) { push(window, {}); });
}

std::vector<Input> Window::poll(double seconds) {
  seconds > 0 ? glfwWaitEventsTimeout(seconds) : glfwPollEvents();
  return std::exchange(inputs_, {});
}

void Window::present() const { glfwSwapBuffers(window_); }

bool Window::setFullscreen(bool on) {
  if (on == fullscreen()) return true;
  ivec4& place = windowedPlace_;
  if (!on) {
    glfwSetWindowMonitor(window_, nullptr, place.x, place.y, place.z, place.w, GLFW_DONT_CARE);
    return true;
  }
  const GLFWvidmode* mode = modeOf(monitor());
  if (mode == nullptr) return false;
  glfwGetWindowPos(window_, &place.x, &place.y);
  glfwGetWindowSize(window_, &place.z, &place.w);
  glfwSetWindowMonitor(window_, monitor(), 0, 0, mode->width, mode->height, mode->refreshRate);
  return true;
}

void Window::setCursor(Cursor cursor) {
  if (std::exchange(cursor_, cursor) == cursor) return;
  glfwSetInputMode(window_, GLFW_CURSOR, cursor == Cursor::Hidden ? GLFW_CURSOR_HIDDEN : GLFW_CURSOR_NORMAL);
  if (cursor != Cursor::Hidden) glfwSetCursor(window_, cursors_.at(static_cast<std::size_t>(cursor)));
}

bool Window::closeRequested() const {
  const bool requested = glfwWindowShouldClose(window_) == GLFW_TRUE;
  glfwSetWindowShouldClose(window_, GLFW_FALSE);
  return requested;
}

bool Window::fullscreen() const { return glfwGetWindowMonitor(window_) != nullptr; }
bool Window::minimised() const {
  return glfwGetWindowAttrib(window_, GLFW_ICONIFIED) == GLFW_TRUE || pixels().x * pixels().y == 0;
}

ivec2 Window::pixels() const {
  ivec2 size;
  glfwGetFramebufferSize(window_, &size.x, &size.y);
  return size;
}

vec2 Window::size() const {
  ivec2 size;
  glfwGetWindowSize(window_, &size.x, &size.y);
  return glm::max(size, 1);
}

float Window::scale() const {
  float scale = 1;
  glfwGetWindowContentScale(window_, &scale, nullptr);
  return scale * size().x / static_cast<float>(std::max(pixels().x, 1));
}

GLFWmonitor* Window::monitor() const {
  if (fullscreen()) return glfwGetWindowMonitor(window_);
  ivec2 corner(0);
  glfwGetWindowPos(window_, &corner.x, &corner.y);
  const auto overlap = [&](GLFWmonitor* monitor) {
    const GLFWvidmode* mode = modeOf(monitor);
    if (mode == nullptr) return 0;
    ivec2 origin(0);
    glfwGetMonitorPos(monitor, &origin.x, &origin.y);
    const ivec2 end = glm::min(corner + ivec2(size()), origin + ivec2(mode->width, mode->height));
    const ivec2 shared = glm::max(end - glm::max(corner, origin), 0);
    return shared.x * shared.y;
  };
  // The primary monitor is listed first, so it wins a tie.
  int count = 0;
  GLFWmonitor** monitors = glfwGetMonitors(&count);
  return count == 0 ? nullptr : *std::ranges::max_element(std::span(monitors, count), {}, overlap);
}

void Window::fitToMonitor() const {
  if (monitor() == nullptr) return;
  ivec2 room(0);
  glfwGetMonitorWorkarea(monitor(), nullptr, nullptr, &room.x, &room.y);
  const float weight = std::min(ratio(room.x, size().x), ratio(room.y, size().y));
  const ivec2 fitted(weight * size());
  if (weight > 0 && weight < 1) glfwSetWindowSize(window_, fitted.x, fitted.y);
}

double Window::refreshRate() const {
  const GLFWvidmode* mode = modeOf(monitor());
  return mode != nullptr && mode->refreshRate > 0 ? mode->refreshRate : 60;
}

SpareContext::SpareContext() {
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  for (const int name : {GLFW_X11_CLASS_NAME, GLFW_X11_INSTANCE_NAME}) glfwWindowHintString(name, "spare");
  window_ = glfwCreateWindow(1, 1, "", nullptr, nullptr);
  if (window_ == nullptr) throw std::runtime_error(kNeedsOpenGl);
}

SpareContext::~SpareContext() { glfwDestroyWindow(window_); }

void SpareContext::use(const std::function<void()>& work) const {
  const std::shared_ptr<GLFWwindow> restore(glfwGetCurrentContext(), glfwMakeContextCurrent);
  glfwMakeContextCurrent(window_);
  work();
}

}  // namespace glowroom
