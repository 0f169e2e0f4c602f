#include "glowroom/sim/steam/fog.hpp"

#include "glowroom/core/ticks.hpp"

namespace glowroom {
namespace {

constexpr float kFullGrowth = 2;
constexpr float kWeatherStep = 0.6F * Stepper::kStepSeconds;
constexpr int kHurrySteps = 45;
constexpr double kStepSeconds = toSeconds(Stepper::kStepTicks);

/// Read G as the glass's temperature, from its coldest spot (0) to its warmest (1): then t is the dew point.
float weatherCeiling(const PaneParams& params) {
  if (params.look == Look::Classic) return kFullGrowth;
  const float coldest = glm::mix(params.outsideTemperature, params.roomTemperature, 0.35F);
  const float spread = std::max(0.2F * (params.roomTemperature - params.outsideTemperature), 1.0F);
  return std::clamp((dewPoint(params.roomTemperature, params.humidity) - coldest) / spread, 0.0F, kFullGrowth);
}

}  // namespace

float dewPoint(float celsius, float humidityPercent) {
  const float g = std::log(humidityPercent / 100) + 17.625F * celsius / (243.04F + celsius);
  return 243.04F * g / (17.625F - g);
}

Fog::Fog(const PaneParams& params, std::shared_ptr<const Image> picture, std::uint32_t seed)
    : params_(params),
      picture_(std::move(picture)),
      seed_(seed),
      gradient_(std::make_shared<const Gradient>(params, picture_.get(), seed)),
      clearedAt_(std::size_t{kCells} * kCells, -1),
      grown_(params.growth),
      ceiling_(weatherCeiling(params)),
      ceilingGoal_(ceiling_) {}

void Fog::configure(const PaneParams& params, std::shared_ptr<const Image> picture) {
  if (picture != picture_ || params.gradient != params_.gradient || params.noise != params_.noise ||
      params.noiseSize != params_.noiseSize || params.size != params_.size) {
    picture_ = std::move(picture);
    gradient_ = std::make_shared<const Gradient>(params, picture_.get(), seed_);
  }
  if (params.growth != params_.growth) grown_ = params.growth;
  // So that drier air shows at once, and does not first work through room that t never used.
  if (weatherCeiling(params) < ceilingGoal_) ceiling_ = std::max(growth(), std::min(ceiling_, weatherCeiling(params)));
  ceilingGoal_ = weatherCeiling(params);
  params_ = params;
}

float Fog::growth(float fraction) const {
  double rate = params_.growthSeconds > 0 ? kFullGrowth * kStepSeconds / params_.growthSeconds : 0;
  if (hurrySteps_ > 0) rate += double{kFullGrowth} / kHurrySteps;
  return std::min(static_cast<float>(grown_ + rate * fraction),
                  approach(ceiling_, ceilingGoal_, kWeatherStep * fraction));
}

double Fog::clock(float fraction) const {
  return clock_ + fraction * (kStepSeconds / params_.refogSeconds + (hurrySteps_ > 0 ? 1.0 / kHurrySteps : 0));
}

void Fog::step() {
  clock_ = clock(1);
  if (params_.growthSeconds > 0) grown_ += kFullGrowth * kStepSeconds / params_.growthSeconds;
  if (hurrySteps_ > 0) {
    grown_ += double{kFullGrowth} / kHurrySteps;
    --hurrySteps_;
  }
  grown_ = std::min<double>(grown_, kFullGrowth);
  ceiling_ = approach(ceiling_, ceilingGoal_, kWeatherStep);
  strokes.forgetBefore(clock_ - 1);
}

void Fog::hurry() { hurrySteps_ = kHurrySteps; }

void Fog::restart() {
  grown_ = 0;
  hurrySteps_ = 0;
  clock_ += 1;
}

ivec2 Fog::cellAt(vec2 point) const {
  return ivec2(glm::clamp((point / params_.size + 0.5F) * float{kCells}, 0.0F, kCells - 1.0F));
}

void Fog::addStroke(const Stroke& stroke) {
  strokes.add(stroke);
  const ivec2 min = cellAt(glm::min(stroke.from, stroke.to) - stroke.radius);
  const ivec2 max = cellAt(glm::max(stroke.from, stroke.to) + stroke.radius);
  const vec2 along = stroke.to - stroke.from;
  const float reach = std::max(stroke.radius, 0.5F * params_.size.x / kCells);
  for (int y = min.y; y <= max.y; ++y) {
    for (int x = min.x; x <= max.x; ++x) {
      const vec2 offset = ((vec2(x, y) + 0.5F) / float{kCells} - 0.5F) * params_.size - stroke.from;
      const float weight = saturate(glm::dot(offset, along) / std::max(glm::dot(along, along), 1e-12F));
      if (glm::length(offset - weight * along) < reach) clearedAt_[y * kCells + x] = stroke.breath ? -1 : stroke.clock;
    }
  }
}

float Fog::maskAt(vec2 point) const {
  const ivec2 cell = cellAt(point);
  return saturate(static_cast<float>(clock_ - clearedAt_[cell.y * kCells + cell.x]));
}

float Fog::steamAt(vec2 point) const {
  const float s = (growth() - gradient_->at(point / params_.size + 0.5F)) / std::max(params_.range, 1e-6F);
  return std::min(maskAt(point), saturate(s));
}

}  // namespace glowroom
