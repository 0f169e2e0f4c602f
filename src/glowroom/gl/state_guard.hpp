// Lets the effects run inside someone else's renderer.
#pragma once

#include <glad/gl.h>

#include <functional>
#include <vector>

namespace glowroom::gl {

/// Saves all the state that the effects change or depend on, and sets it to OpenGL's defaults. Restores it at the end
/// of the scope.
class StateGuard {
 public:
  StateGuard();
  StateGuard(const StateGuard&) = delete;
  StateGuard& operator=(const StateGuard&) = delete;
  ~StateGuard();

 private:
  void saveSwitches();
  void saveBindings();
  void saveTextures();
  void saveRaster();
  void saveBlending();
  void savePixelStore();

  std::vector<std::function<void()>> restore_;
};

}  // namespace glowroom::gl
