// An OpenGL 4.5 core context with no window and no display, through EGL.
#pragma once

namespace glowroom {

inline constexpr const char* kNeedsOpenGl =
    "glowroom needs OpenGL 4.5: install your GPU's driver, or Mesa (libgl1-mesa-dri and libegl-mesa0) to run without "
    "one";

class HeadlessContext {
 public:
  using Function = void (*)();

  /// Makes it current. Takes the GPU with the most memory of its own, and software only if there is none.
  /// Throws std::runtime_error.
  explicit HeadlessContext(bool debug = false);
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;
  ~HeadlessContext();

  static Function load(const char* name);

 private:
  struct Handles {
    void* display = nullptr;
    void* context = nullptr;
  };

  /// Null handles if the device lacks OpenGL 4.5.
  static Handles open(void* device, bool debug);
  static void close(Handles handles);

  Handles handles_;
};

}  // namespace glowroom
