// An OpenGL 4.5 core context with no window and no display, through EGL.
#pragma once

namespace glowroom {

inline constexpr const char* kNeedsOpenGl =
    "glowroom needs OpenGL 4.5: install your GPU's driver, or Mesa (libgl1-mesa-dri and libegl-mesa0) to run without "
    "one";

class HeadlessContext {
 public:
  using Function = void (*)();

  /// Makes it current. Prefers a GPU to software. Throws std::runtime_error.
  explicit HeadlessContext(bool debug = false);
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;
  ~HeadlessContext();

  static Function load(const char* name);

 private:
  void* display_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace glowroom
