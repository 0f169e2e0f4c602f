#include "glowroom/lightmap/bake_scheduler.hpp"

namespace glowroom {
namespace {

bool alike(const std::shared_ptr<const RenderScene>& a, const std::shared_ptr<const RenderScene>& b) {
  return a == b || a->litLike(*b);
}

}  // namespace

void BakeScheduler::collect() {
  auto result = std::make_shared<const Lightmap>(job_.get());
  if (stop_.stop_requested()) return;
  light_ = std::move(result);
  effort_ = jobEffort_;
}

std::shared_ptr<const Lightmap> BakeScheduler::finished(const std::shared_ptr<const RenderScene>& renderScene) {
  if (busy()) {
    if (!alike(jobScene_, renderScene)) stop_.request_stop();
    collect();
  }
  if (!light_ || effort_ != BakeEffort::Full || !alike(light_->renderScene, renderScene)) {
    light_ = std::make_shared<const Lightmap>(bakeLightmap(renderScene, BakeEffort::Full));
    effort_ = BakeEffort::Full;
  }
  return light_;
}

std::shared_ptr<const Lightmap> BakeScheduler::latest(const std::shared_ptr<const RenderScene>& renderScene) {
  if (!light_) return finished(renderScene);
  if (busy()) {
    // A draft is left to finish, or nothing would show during a drag.
    if (jobEffort_ == BakeEffort::Full && !alike(jobScene_, renderScene)) stop_.request_stop();
    if (job_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return light_;
    collect();
  }
  const bool current = alike(light_->renderScene, renderScene);
  if (current && effort_ == BakeEffort::Full) return light_;
  jobScene_ = renderScene;
  jobEffort_ = current ? BakeEffort::Full : BakeEffort::Draft;
  stop_ = {};
  job_ = std::async(std::launch::async, bakeLightmap, renderScene, jobEffort_, stop_.get_token());
  return light_;
}

}  // namespace glowroom
