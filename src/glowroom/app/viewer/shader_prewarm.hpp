// A driver takes up to a second over a shader that it has never seen, and a few milliseconds over one in its cache.
// This fills that cache in the background, so that the first drag or edit does not hold the picture up.
#pragma once

#include <future>

#include "glowroom/effects/frame.hpp"
#include "glowroom/platform/window.hpp"
#include "glowroom/scene/graph.hpp"

namespace glowroom {

/// Draws tiny pictures of `scene` in motion, and then of the edits that bring in other shaders.
void prewarmShaders(Context& context, const Scene& scene, const std::stop_token& stop = {});

/// Runs that on a thread and a context of its own.
class ShaderPrewarm {
 public:
  explicit ShaderPrewarm(const Scene& scene);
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
