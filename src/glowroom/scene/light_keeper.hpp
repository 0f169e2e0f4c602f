// Keeps baked light up to date with a stage that is being edited, without making a frame wait.
#pragma once

#include <future>

#include "glowroom/scene/light_bake.hpp"

namespace glowroom {

class LightKeeper {
 public:
  LightKeeper() = default;
  LightKeeper(const LightKeeper&) = delete;
  LightKeeper& operator=(const LightKeeper&) = delete;
  ~LightKeeper() { stop_.request_stop(); }

  /// The finished light for the stage, however long that takes.
  std::shared_ptr<const BakedLight> finished(const std::shared_ptr<const Stage>& stage);
  /// The best there is now. Behind the scenes a quick draft follows each edit, and then the full bake.
  std::shared_ptr<const BakedLight> latest(const std::shared_ptr<const Stage>& stage);
  [[nodiscard]] bool busy() const { return job_.valid(); }

 private:
  void collect();

  std::shared_ptr<const BakedLight> light_;
  BakeEffort effort_ = BakeEffort::Draft;
  std::shared_ptr<const Stage> jobStage_;
  BakeEffort jobEffort_ = BakeEffort::Draft;
  std::stop_source stop_;
  std::future<BakedLight> job_;
};

}  // namespace glowroom
