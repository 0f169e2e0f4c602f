// A driver takes up to a second over a shader that it has never seen, and a few milliseconds over one in its cache.
// This fills that cache in the background, so that the first drag or edit does not hold the picture up.
#pragma once

#include <future>

#include "glowroom/gl/variants.hpp"
#include "glowroom/platform/window.hpp"
#include "glowroom/scene/render_scene.hpp"

namespace glowroom {

/// The declared programs that the viewer may come to need on a GPU, with this many lights and emitters or one more of
/// either. The most likely come first.
std::vector<gl::ProgramKey> programsToPrewarm(const RenderScene& renderScene);

/// Compiles those on a thread and a context of its own.
class ShaderPrewarm {
 public:
  explicit ShaderPrewarm(const RenderScene& renderScene);
  ShaderPrewarm(const ShaderPrewarm&) = delete;
  ShaderPrewarm& operator=(const ShaderPrewarm&) = delete;
  ~ShaderPrewarm() { stop_.request_stop(); }

  [[nodiscard]] bool done() const { return job_.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }

 private:
  SpareContext spare_;
  std::stop_source stop_;
  std::future<void> job_;
};

}  // namespace glowroom
