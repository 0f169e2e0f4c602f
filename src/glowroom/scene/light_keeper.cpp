#include "glowroom/scene/light_keeper.hpp"

namespace glowroom {
namespace {

bool alike(const std::shared_ptr<const Stage>& a, const std::shared_ptr<const Stage>& b) {
  return a == b || a->litLike(*b);
}

}  // namespace

void LightKeeper::collect() {
  auto result = std::make_shared<const BakedLight>(job_.get());
  if (stop_.stop_requested()) return;
  light_ = std::move(result);
  effort_ = jobEffort_;
}

std::shared_ptr<const BakedLight> LightKeeper::finished(const std::shared_ptr<const Stage>& stage) {
  if (busy()) {
    if (!alike(jobStage_, stage)) stop_.request_stop();
    collect();
  }
  if (!light_ || effort_ != BakeEffort::Full || !alike(light_->stage, stage)) {
    light_ = std::make_shared<const BakedLight>(bakeLight(stage, BakeEffort::Full));
    effort_ = BakeEffort::Full;
  }
  return light_;
}

std::shared_ptr<const BakedLight> LightKeeper::latest(const std::shared_ptr<const Stage>& stage) {
  if (!light_) return finished(stage);
  if (busy()) {
    // A draft is left to finish, or nothing would show during a drag.
    if (jobEffort_ == BakeEffort::Full && !alike(jobStage_, stage)) stop_.request_stop();
    if (job_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return light_;
    collect();
  }
  const bool current = alike(light_->stage, stage);
  if (current && effort_ == BakeEffort::Full) return light_;
  jobStage_ = stage;
  jobEffort_ = current ? BakeEffort::Full : BakeEffort::Draft;
  stop_ = {};
  job_ = std::async(std::launch::async, bakeLight, stage, jobEffort_, stop_.get_token());
  return light_;
}

}  // namespace glowroom
