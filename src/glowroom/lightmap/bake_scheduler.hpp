// Keeps baked light up to date with a render scene that is being edited, without making a frame wait.
#pragma once

#include <future>

#include "glowroom/lightmap/baker.hpp"

namespace glowroom {

class BakeScheduler {
 public:
  BakeScheduler() = default;
  BakeScheduler(const BakeScheduler&) = delete;
  BakeScheduler& operator=(const BakeScheduler&) = delete;
  ~BakeScheduler() { stop_.request_stop(); }

  /// The finished light for the render scene, however long that takes.
  std::shared_ptr<const Lightmap> finished(const std::shared_ptr<const RenderScene>& renderScene);
  /// The best there is now. Behind the scenes a quick draft follows each edit, and then the full bake.
  std::shared_ptr<const Lightmap> latest(const std::shared_ptr<const RenderScene>& renderScene);
  [[nodiscard]] bool busy() const { return job_.valid(); }

 private:
  void collect();

  std::shared_ptr<const Lightmap> light_;
  BakeEffort effort_ = BakeEffort::Draft;
  std::shared_ptr<const RenderScene> jobScene_;
  BakeEffort jobEffort_ = BakeEffort::Draft;
  std::stop_source stop_;
  std::future<Lightmap> job_;
};

}  // namespace glowroom
