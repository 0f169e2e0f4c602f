#include "glowroom/sim/lamp/wax.hpp"

#include <numeric>
#include <utility>

#include "glowroom/sim/lamp/wax_physics.hpp"

namespace glowroom {

using namespace wax;

Wax::Wax(const LampParams& params, std::uint32_t seed) : params_(params), vessel_(params), random_(seed) {
  configure(params);
  now_.blobs.resize(params.blobs);
  byHeight_.resize(params.blobs);
  std::iota(byHeight_.begin(), byHeight_.end(), 0);
  plugged_ = params.coldStart || !params.on;
  poolCelsius_ = plugged_ ? kRoomCelsius : poolGoal(params);
  liquidCelsius_ = plugged_ ? kRoomCelsius : liquidGoal(params);
  balancePool();
  if (!plugged_) {
    scatter();
    // Small blobs settle sooner, and many of them would make this a stall.
    const int steps = std::clamp(12'000 / (params.blobs + 1), 45, 900);
    for (int i = 0; i < steps; ++i) step(Stepper::kStepSeconds);
    for (int i = 0; i < 6 * steps && params.blobs < 32 && !atItsBest(); ++i) step(Stepper::kStepSeconds);
  }
  before_ = now_;
}

void Wax::configure(const LampParams& params) {
  const float volumeBefore = totalVolume();
  const float widthBefore = vessel_.widest();
  params_ = params;
  vessel_ = Vessel(params);
  box_ = vessel_.bounds();
  largestRadius_ = std::min(0.42F * vessel_.widest(), 0.03F);
  typicalRadius_ =
      std::min(sphereRadius(kAfloatFraction * totalVolume() / static_cast<float>(params.blobs + 1)), largestRadius_);
  const float scale = totalVolume() / volumeBefore;
  const float widening = vessel_.widest() / widthBefore;
  if (scale == 1) return;
  for (Blob& blob : now_.blobs) {
    blob.volume *= scale;
    blob.fullVolume *= scale;
    blob.radius *= std::cbrt(scale);
    // The wax keeps its place in a bottle that widens or narrows.
    const vec3 spread(widening, 1, widening);
    blob.position *= spread;
    blob.tail *= spread;
    blob.stump.tip *= spread;
    blob.stump.foot *= widening;
    blob.stump.footRadius *= std::cbrt(scale);
    blob.stump.tipRadius *= std::cbrt(scale);
  }
  balancePool();
  before_ = now_;
}

float Wax::totalVolume() const { return params_.wax * vessel_.volumeBelow(Vessel::kLiquidTop); }

float Wax::melt() const { return glm::smoothstep(kRoomCelsius + 4, kFloatCelsius, poolCelsius_); }

float Wax::pickVolume() {
  // A few large blobs among smaller ones; only beads while the liquid is still cool.
  const float size = random_.chance(0.4F) ? random_.between(1.2F, 1.55F) : random_.between(0.7F, 1.05F);
  const float warmth = glm::mix(0.4F, 1.0F, glm::smoothstep(41.0F, 43.5F, liquidCelsius_));
  return sphereVolume(std::min(size * warmth * typicalRadius_, largestRadius_));
}

/// For the first frame: a large blob on a long neck, and other wax well above it, and enough left for the next.
bool Wax::atItsBest() const {
  const auto large = [&](const Blob& blob, Phase phase) {
    return blob.phase == phase && blob.radius > 0.9F * typicalRadius_;
  };
  const auto column = std::ranges::find_if(now_.blobs, [&](const Blob& blob) {
    return large(blob, Phase::Budding) && blob.pinch > 0.33F && blob.pinch < 0.45F &&
           glm::length(across(blob.position)) < blob.radius;
  });
  const bool nextIsDue =
      std::ranges::count(now_.blobs, Phase::Budding, &Blob::phase) > 1 || now_.poolVolume > 0.52F * totalVolume();
  return column != now_.blobs.end() && nextIsDue && std::ranges::any_of(now_.blobs, [&](const Blob& blob) {
           return large(blob, Phase::Adrift) && blob.position.y > column->position.y + 3.5F * blob.radius;
         });
}

/// Puts most of the blobs somewhere on their round trip.
void Wax::scatter() {
  float afloat = 0;
  for (Blob& blob : now_.blobs) {
    const float volume = pickVolume();
    if (random_.chance(0.3F) || afloat + volume > kAfloatFraction * totalVolume()) continue;
    afloat += volume;
    const float y = glm::mix(Vessel::kBottom, Vessel::kLiquidTop, random_.between(0.2F, 0.95F));
    blob = {.phase = Phase::Adrift,
            .position = level(0.7F * vessel_.radiusAt(y) * random_.inDisc(), y),
            .volume = volume,
            .radius = sphereRadius(volume),
            .celsius = random_.between(liquidCelsius_, poolCelsius_),
            .presence = 1,
            .stump = {}};
  }
  balancePool();
}

void Wax::advance(Ticks ticks) {
  const int parts = static_cast<int>(std::ceil(params_.speed / 2));
  for (Ticks due = stepper_.advance(ticks); due > 0; --due) {
    if (due == 1) before_ = now_;
    for (int i = 0; i < parts; ++i) step(Stepper::kStepSeconds * ratio(params_.speed, parts));
  }
}

void Wax::step(float dt) {
  warm(dt);
  launch(dt);
  collide(dt);
  for (Blob& blob : now_.blobs) {
    if (blob.phase != Phase::Budding) retractStump(blob.stump, dt);
    if (blob.phase == Phase::Spare) continue;
    blob.age += dt;
    if (blob.phase == Phase::Budding) {
      growColumn(blob, dt);
    } else if (blob.phase == Phase::Adrift) {
      drift(blob, dt);
    } else {
      drain(blob, dt);
    }
    relaxShape(blob, dt);
  }
  swirl_ -= swirl_ * easing(dt, 3 / params_.viscosity);
  balancePool();
}

/// A real lamp takes an hour or two. The pool warms well before the liquid, which is what makes the spire.
void Wax::warm(float dt) {
  poolCelsius_ += (poolGoal(params_) - poolCelsius_) * easing(dt, params_.on ? 7 : 25);
  liquidCelsius_ += (liquidGoal(params_) - liquidCelsius_) * easing(dt, params_.on ? 28 : 45);
  if (poolCelsius_ < kMeltCelsius - 5) plugged_ = true;
}

Wax::Blob* Wax::findSpare() {
  const auto spare = std::ranges::find_if(
      now_.blobs, [](const Blob& blob) { return blob.phase == Phase::Spare && blob.stump.presence == 0; });
  return spare == now_.blobs.end() ? nullptr : &*spare;
}

void Wax::launch(float dt) {
  launchWait_ = std::max(launchWait_ - dt, -dt);
  while (launchWait_ <= 0 && poolCelsius_ > kFloatCelsius - (plugged_ ? 3 : -1)) {
    Blob* blob = findSpare();
    if (blob == nullptr || (!plugged_ && liquidCelsius_ < kMeltCelsius + 2.5F)) return;
    launchWait_ += random_.between(0.4F, 1.6F) * kTripSeconds / static_cast<float>(params_.blobs + 1);

    // Of a few places on the pool, take the one farthest from the other columns.
    float promised = 0;
    int columns = 0;
    std::array<vec3, 4> places{};
    for (vec3& place : places)
      place = {(vessel_.radiusAt(poolLevel_) - 1.8F * typicalRadius_) * random_.inDisc(), kFar};
    for (const Blob& other : now_.blobs) {
      if (other.stump.presence > 0) ++columns;
      if (other.phase != Phase::Budding) continue;
      promised += other.fullVolume - other.volume;
      for (vec3& place : places) place.z = std::min(place.z, glm::distance(vec2(place), other.stump.foot));
    }
    const vec3 best = *std::ranges::max_element(places, {}, [](vec3 place) { return place.z; });
    const float volume = pickVolume();
    const bool room = columns < kMaxColumns && best.z > 2.4F * typicalRadius_;
    if (room && now_.poolVolume - promised - volume > 0.3F * totalVolume()) bud(*blob, volume, best);
  }
}

void Wax::bud(Blob& blob, float volume, vec2 foot) {
  blob = {.phase = Phase::Budding, .celsius = poolCelsius_, .stump = {}, .jet = std::exchange(plugged_, false)};
  blob.insulation = random_.between(0.8F, 1.45F);
  blob.fullVolume = blob.jet ? sphereVolume(0.55F * largestRadius_) : volume;
  const float radius = sphereRadius(blob.fullVolume);
  blob.breakLength = std::min(radius * random_.between(4.5F, 9), 0.66F * Vessel::kHeight);
  blob.position = level(foot, poolLevel_ - 0.4F * radius);
  blob.stump = {.tip = blob.position, .foot = foot};
}

void Wax::balancePool() {
  now_.poolVolume = totalVolume();
  for (const Blob& blob : now_.blobs) {
    // What is under the pool's surface is the pool's already.
    const float above = glm::smoothstep(-1.0F, 1.0F, (blob.position.y - poolLevel_) / (blob.radius + 1e-6F));
    const Stump& stump = blob.stump;
    const float stumpHeight = std::max(stump.tip.y - poolLevel_, 0.0F);
    now_.poolVolume -=
        blob.volume * above + coneVolume(stumpHeight, stump.footRadius, stump.tipRadius) * stump.presence;
  }
  poolLevel_ = vessel_.levelOf(std::max(now_.poolVolume, 0.0F));
}

void Wax::stir(vec3 point, vec3 motion) {
  const vec2 round = normalizeOr(vec2(-point.z, point.x), vec2(0));
  swirl_ = std::clamp(swirl_ + 12 * glm::dot(across(motion), round), -2.5F, 2.5F);
  for (Blob& blob : now_.blobs) {
    const float nearness = std::exp(-square((blob.position.y - point.y) / 0.05F));
    blob.velocity = glm::clamp(blob.velocity + 0.8F * nearness * motion, -0.05F, 0.05F);
    blob.wobbleRate = std::max(blob.wobbleRate - 8 * nearness * glm::length(motion), -1.5F);
  }
}

std::vector<WaxShape> Wax::shapesOf(const State& state) const {
  const float surface = vessel_.levelOf(std::max(state.poolVolume, 0.0F));
  const float halfHeight = 0.02F + surface - Vessel::kBottom;
  const float halfWidth = vessel_.radiusAt(surface) * std::sqrt(halfHeight / (2 * kDomeDrop));
  std::vector<WaxShape> shapes{{.centre = {0, surface + 0.5F * kDomeDrop - halfHeight, 0},
                                .radius = std::cbrt(square(halfWidth) * halfHeight),
                                .stretch = halfHeight / halfWidth}};
  // The smooth union swells where two tips meet. Each is drawn back so far that a neck is as thick as it should be.
  const float swell = 0.25F * params_.blend();
  const auto add = [&](WaxShape shape, float presence) {
    const float back = std::sqrt(swell * (swell + 2 * shape.tailRadius));
    shape.tail *= std::max(1 - back / (glm::length(shape.tail) + 1e-9F), 0.0F);
    const float less = glm::smoothstep(0.0F, 1.0F, 1 - presence) * (shape.radius + 1.5F * params_.blend() + 0.0005F);
    shape.radius -= less;
    shape.tailRadius -= less;
    shapes.push_back(shape);
  };
  for (const Blob& blob : state.blobs) {
    add({blob.position, blob.radius, blob.tail, blob.tailRatio * blob.radius, std::exp(blob.wobble)}, blob.presence);
    const Stump& stump = blob.stump;
    const vec3 foot = level(stump.foot, surface - 0.6F * stump.footRadius);
    add({foot, stump.footRadius, stump.tip - foot, stump.tipRadius}, stump.presence);
  }
  return shapes;
}

std::vector<WaxShape> Wax::shapes() const {
  std::vector<WaxShape> shapes = shapesOf(before_);
  const std::vector<WaxShape> next = shapesOf(now_);
  for (std::size_t i = 0; i < shapes.size(); ++i) shapes[i] = shapes[i].mixed(next[i], stepper_.fraction());
  return shapes;
}

}  // namespace glowroom
