#include "glowroom/sim/lamp.hpp"

#include <numeric>

namespace glowroom {
namespace {

constexpr Ticks kSwitchTicks = kTicksPerSecond / 2;
constexpr Ticks kLongAgo = 3600 * kTicksPerSecond;

std::shared_ptr<const LampParams> checked(const LampParams& params) {
  checkFields(kLampParams, &params, "lamp");
  return std::make_shared<const LampParams>(params);
}

}  // namespace

std::vector<std::size_t> LampPose::pairWith(const LampPose& other) const {
  std::vector<std::size_t> pairing(shapes.size());
  std::iota(pairing.begin(), pairing.end(), 0);
  if (params->motion == Motion::Keyframed || other.shapes.size() != shapes.size()) return pairing;
  const auto cost = [&](std::size_t mine, std::size_t theirs) {
    const WaxShape& a = shapes[mine];
    const WaxShape& b = other.shapes[theirs];
    const float size = std::max({a.radius, b.radius, 0.0F});
    const vec3 apart = a.centre - b.centre;
    return size * (glm::dot(apart, apart) + 25 * square(std::max(a.radius, 0.0F) - std::max(b.radius, 0.0F)));
  };
  // Swap partners while that shortens the way. Shape 0 is the pool, and bodies alternate with stumps.
  for (int round = 0; round < 6; ++round) {
    for (std::size_t i = 1; i < pairing.size(); ++i) {
      for (std::size_t j = i + 2; j < pairing.size(); j += 2) {
        if (cost(i, pairing[j]) + cost(j, pairing[i]) < cost(i, pairing[i]) + cost(j, pairing[j])) {
          std::swap(pairing[i], pairing[j]);
        }
      }
    }
  }
  return pairing;
}

LampPose LampPose::morphedFrom(const LampPose& from, std::span<const std::size_t> pairing, float t) const {
  LampPose pose = *this;
  pose.palette = from.palette.mixed(palette, t);
  pose.power = glm::mix(from.power, power, t);
  pose.melt = glm::mix(from.melt, melt, t);
  if (from.shapes.size() == shapes.size() && pairing.size() == shapes.size()) {
    // The smooth union depends on the order, so the order changes over half way, where the morph hides it best.
    for (std::size_t i = 0; i < shapes.size(); ++i) {
      pose.shapes[t < 0.5F ? pairing[i] : i] = from.shapes[pairing[i]].mixed(shapes[i], t);
    }
  }
  for (std::size_t i = 0; i < std::min(bubbles.size(), from.bubbles.size()); ++i) {
    pose.bubbles[i] = glm::mix(from.bubbles[i], bubbles[i], t);
  }
  return pose;
}

vec3 LampPose::light() const {
  const vec3 bulb(0, Vessel::kBottom - 0.02F, 0);
  float cover = 0;
  for (const WaxShape& shape : shapes) {
    const float height = shape.centre.y - Vessel::kBottom;
    const float weight = square(std::max(shape.radius, 0.0F) / glm::distance(shape.centre, bulb));
    if (height > 0) cover += std::min(weight, 1.0F) * glm::smoothstep(0.0F, 0.04F, height);
  }
  const float breath = 0.6F + 0.55F * std::exp(-2.2F * cover);
  return palette.light() * params->light * power * breath * glm::mix(0.3F, 1.0F, melt);
}

Lamp::Lamp(const LampParams& params, const Scheme& scheme, std::uint32_t seed)
    : params_(checked(params)),
      seed_(seed),
      vessel_(params),
      keyframes_(std::make_shared<const Keyframes>(params, seed)),
      from_(Palette::of(scheme)),
      to_(from_),
      fadeTicks_(kLongAgo),
      powerTicks_(params.on ? kSwitchTicks : 0) {
  if (params.motion == Motion::Simulated) wax_.emplace(params, seed);
}

void Lamp::configure(const LampParams& params, const Scheme& scheme) {
  auto next = params == *params_ ? params_ : checked(params);
  if (params.scheme != params_->scheme) {
    from_ = palette();
    fadeTicks_ = 0;
  }
  to_ = Palette::of(scheme);
  if (next == params_) return;

  if (params.motion == Motion::Keyframed) {
    wax_.reset();
  } else if (!wax_ || params.blobs != params_->blobs || params.coldStart != params_->coldStart) {
    wax_.emplace(params, seed_);
  } else {
    wax_->configure(params);
  }
  setKeyframeSeconds(keyframeSeconds());
  params_ = std::move(next);
  vessel_ = Vessel(params);
  keyframes_ = std::make_shared<const Keyframes>(params, seed_);
}

void Lamp::setKeyframeSeconds(double seconds) {
  secondsAtSpeedChange_ = seconds;
  ticks_ = 0;
}

void Lamp::advance(Ticks waxTicks, Ticks realTicks) {
  ticks_ += waxTicks;
  if (wax_) wax_->advance(waxTicks);
  fadeTicks_ += realTicks;
  if (fadeTicks_ >= toTicks(params_->fadeSeconds)) fadeTicks_ = kLongAgo;
  powerTicks_ = std::clamp<Ticks>(powerTicks_ + (params_->on ? realTicks : -realTicks), 0, kSwitchTicks);
}

void Lamp::stir(vec3 pointLocal, vec3 motionLocal) {
  if (wax_) wax_->stir(pointLocal, motionLocal);
}

bool Lamp::fading() const { return fadeTicks_ < kLongAgo || powerTicks_ != (params_->on ? kSwitchTicks : 0); }

Palette Lamp::palette() const {
  const Ticks length = toTicks(params_->fadeSeconds);
  return fadeTicks_ >= length ? to_ : from_.mixed(to_, glm::smoothstep(0.0F, 1.0F, ratio(fadeTicks_, length)));
}

/// Each bubble swells at the pool, wavers upward and is gone at the surface.
std::vector<vec4> Lamp::bubbles() const {
  std::vector<vec4> bubbles;
  for (int i = 0; i < params_->bubbles; ++i) {
    const double trips = keyframeSeconds() / (22 + 3.7 * i) + unitFloat(hash(seed_, i));
    const auto climb = static_cast<float>(trips - std::floor(trips));
    Random random(hash(hash(seed_, i), static_cast<std::uint32_t>(trips)));
    const float y = glm::mix(Vessel::kBottom, Vessel::kLiquidTop, climb);
    const vec2 lane = 0.8F * random.inDisc() + 0.04F * vec2(std::sin(20 * climb), std::cos(17 * climb));
    const float radius = random.between(0.0005F, 0.0012F) * saturate(12 * std::min(climb, 1 - climb));
    bubbles.emplace_back(lane.x * vessel_.radiusAt(y), y, lane.y * vessel_.radiusAt(y), radius);
  }
  return bubbles;
}

LampPose Lamp::pose() const {
  return {params_,
          palette(),
          wax_ ? wax_->shapes() : keyframes_->shapes(*params_, vessel_, keyframeSeconds()),
          bubbles(),
          glm::smoothstep(0.0F, 1.0F, ratio(powerTicks_, kSwitchTicks)),
          wax_ ? wax_->melt() : 1};
}

}  // namespace glowroom
