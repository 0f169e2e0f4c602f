#include "glowroom/sim/lamp/wax.hpp"

#include <numeric>
#include <utility>

#include "glowroom/sim/lamp/blob_collisions.hpp"
#include "glowroom/sim/lamp/blob_motion.hpp"
#include "glowroom/sim/lamp/blob_shapes.hpp"

namespace glowroom {

using namespace wax;

Wax::Wax(const LampParams& params, std::uint32_t seed) : bath_{params, Vessel(params)}, random_(seed) {
  configure(params);
  now_.blobs.resize(params.blobs);
  byHeight_.resize(params.blobs);
  std::iota(byHeight_.begin(), byHeight_.end(), 0);
  plugged_ = params.coldStart || !params.on;
  bath_.poolCelsius = plugged_ ? kRoomCelsius : poolGoal(params);
  bath_.liquidCelsius = plugged_ ? kRoomCelsius : liquidGoal(params);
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
  const float widthBefore = bath_.vessel.widest();
  bath_.params = params;
  bath_.vessel = Vessel(params);
  bath_.box = bath_.vessel.bounds();
  bath_.largestRadius = std::min(0.42F * bath_.vessel.widest(), 0.03F);
  bath_.typicalRadius = std::min(sphereRadius(kAfloatFraction * totalVolume() / static_cast<float>(params.blobs + 1)),
                                 bath_.largestRadius);
  const float scale = totalVolume() / volumeBefore;
  const float widening = bath_.vessel.widest() / widthBefore;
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

float Wax::totalVolume() const { return bath_.params.wax * bath_.vessel.volumeBelow(Vessel::kLiquidTop); }

float Wax::melt() const { return glm::smoothstep(kRoomCelsius + 4, kFloatCelsius, bath_.poolCelsius); }

float Wax::pickVolume() {
  // A few large blobs among smaller ones; only beads while the liquid is still cool.
  const float size = random_.chance(0.4F) ? random_.between(1.2F, 1.55F) : random_.between(0.7F, 1.05F);
  const float warmth = glm::mix(0.4F, 1.0F, glm::smoothstep(41.0F, 43.5F, bath_.liquidCelsius));
  return sphereVolume(std::min(size * warmth * bath_.typicalRadius, bath_.largestRadius));
}

/// For the first frame: a large blob on a long neck, and other wax well above it, and enough left for the next.
bool Wax::atItsBest() const {
  const auto large = [&](const Blob& blob, Phase phase) {
    return blob.phase == phase && blob.radius > 0.9F * bath_.typicalRadius;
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
            .position = level(0.7F * bath_.vessel.radiusAt(y) * random_.inDisc(), y),
            .volume = volume,
            .radius = sphereRadius(volume),
            .celsius = random_.between(bath_.liquidCelsius, bath_.poolCelsius),
            .presence = 1,
            .stump = {}};
  }
  balancePool();
}

void Wax::advance(Ticks ticks) {
  const int parts = static_cast<int>(std::ceil(bath_.params.speed / 2));
  for (Ticks due = stepper_.advance(ticks); due > 0; --due) {
    if (due == 1) before_ = now_;
    for (int i = 0; i < parts; ++i) step(Stepper::kStepSeconds * ratio(bath_.params.speed, parts));
  }
}

void Wax::step(float dt) {
  warm(dt);
  launch(dt);
  collide(now_.blobs, byHeight_, dt, bath_);
  for (Blob& blob : now_.blobs) {
    if (blob.phase != Phase::Budding) retractStump(blob.stump, dt, bath_);
    if (blob.phase == Phase::Spare) continue;
    blob.age += dt;
    if (blob.phase == Phase::Budding) {
      growColumn(blob, dt, bath_);
      if (blob.phase == Phase::Adrift) leaveBead(blob);
    } else if (blob.phase == Phase::Adrift) {
      drift(blob, dt, bath_);
    } else {
      drain(blob, now_.blobs, dt, bath_);
    }
    relaxShape(blob, dt, bath_);
  }
  bath_.swirl -= bath_.swirl * easing(dt, 3 / bath_.params.viscosity);
  balancePool();
}

/// A real lamp takes an hour or two. The pool warms well before the liquid, which is what makes the spire.
void Wax::warm(float dt) {
  bath_.poolCelsius += (poolGoal(bath_.params) - bath_.poolCelsius) * easing(dt, bath_.params.on ? 7 : 25);
  bath_.liquidCelsius += (liquidGoal(bath_.params) - bath_.liquidCelsius) * easing(dt, bath_.params.on ? 28 : 45);
  if (bath_.poolCelsius < kMeltCelsius - 5) plugged_ = true;
}

Wax::Blob* Wax::findSpare() {
  const auto spare = std::ranges::find_if(
      now_.blobs, [](const Blob& blob) { return blob.phase == Phase::Spare && blob.stump.presence == 0; });
  return spare == now_.blobs.end() ? nullptr : &*spare;
}

void Wax::launch(float dt) {
  launchWait_ = std::max(launchWait_ - dt, -dt);
  while (launchWait_ <= 0 && bath_.poolCelsius > kFloatCelsius - (plugged_ ? 3 : -1)) {
    Blob* blob = findSpare();
    if (blob == nullptr || (!plugged_ && bath_.liquidCelsius < kMeltCelsius + 2.5F)) return;
    launchWait_ += random_.between(0.4F, 1.6F) * kTripSeconds / static_cast<float>(bath_.params.blobs + 1);

    // Of a few places on the pool, take the one farthest from the other columns.
    float promised = 0;
    int columns = 0;
    std::array<vec3, 4> places{};
    for (vec3& place : places)
      place = {(bath_.vessel.radiusAt(bath_.poolLevel) - 1.8F * bath_.typicalRadius) * random_.inDisc(), kFar};
    for (const Blob& other : now_.blobs) {
      if (other.stump.presence > 0) ++columns;
      if (other.phase != Phase::Budding) continue;
      promised += other.fullVolume - other.volume;
      for (vec3& place : places) place.z = std::min(place.z, glm::distance(vec2(place), other.stump.foot));
    }
    const vec3 best = *std::ranges::max_element(places, {}, [](vec3 place) { return place.z; });
    const float volume = pickVolume();
    const bool room = columns < kMaxColumns && best.z > 2.4F * bath_.typicalRadius;
    if (room && now_.poolVolume - promised - volume > 0.3F * totalVolume()) bud(*blob, volume, best);
  }
}

void Wax::bud(Blob& blob, float volume, vec2 foot) {
  blob = {.phase = Phase::Budding, .celsius = bath_.poolCelsius, .stump = {}, .jet = std::exchange(plugged_, false)};
  blob.insulation = random_.between(0.8F, 1.45F);
  blob.fullVolume = blob.jet ? sphereVolume(0.55F * bath_.largestRadius) : volume;
  const float radius = sphereRadius(blob.fullVolume);
  blob.breakLength = std::min(radius * random_.between(4.5F, 9), 0.66F * Vessel::kHeight);
  blob.position = level(foot, bath_.poolLevel - 0.4F * radius);
  blob.stump = {.tip = blob.position, .foot = foot};
}

void Wax::leaveBead(const Blob& blob) {
  // A bead may not take the last spare blobs, or no new column could start until it had sunk.
  Blob* bead = findSpare();
  if (bead == nullptr || std::ranges::count(now_.blobs, Phase::Spare, &Blob::phase) < 3 || !random_.chance(0.8F))
    return;
  const float radius = blob.radius * random_.between(0.2F, 0.34F);
  *bead = {.phase = Phase::Adrift,
           .position = blob.stump.tip,
           .volume = sphereVolume(radius),
           .radius = radius,
           .celsius = blob.celsius,
           .stump = {}};
}

void Wax::balancePool() {
  now_.poolVolume = totalVolume();
  for (const Blob& blob : now_.blobs) {
    // What is under the pool's surface is the pool's already.
    const float above = glm::smoothstep(-1.0F, 1.0F, (blob.position.y - bath_.poolLevel) / (blob.radius + 1e-6F));
    const Stump& stump = blob.stump;
    const float stumpHeight = std::max(stump.tip.y - bath_.poolLevel, 0.0F);
    now_.poolVolume -=
        blob.volume * above + coneVolume(stumpHeight, stump.footRadius, stump.tipRadius) * stump.presence;
  }
  bath_.poolLevel = bath_.vessel.levelOf(std::max(now_.poolVolume, 0.0F));
}

void Wax::stir(vec3 point, vec3 motion) {
  const vec2 round = normalizeOr(vec2(-point.z, point.x), vec2(0));
  bath_.swirl = std::clamp(bath_.swirl + 12 * glm::dot(across(motion), round), -2.5F, 2.5F);
  for (Blob& blob : now_.blobs) {
    const float nearness = bell((blob.position.y - point.y) / 0.05F);
    blob.velocity = glm::clamp(blob.velocity + 0.8F * nearness * motion, -0.05F, 0.05F);
    blob.wobbleRate = std::max(blob.wobbleRate - 8 * nearness * glm::length(motion), -1.5F);
  }
}

std::vector<WaxShape> Wax::shapes() const {
  std::vector<WaxShape> shapes = shapesOf(before_.blobs, before_.poolVolume, bath_);
  const std::vector<WaxShape> next = shapesOf(now_.blobs, now_.poolVolume, bath_);
  for (std::size_t i = 0; i < shapes.size(); ++i) shapes[i] = shapes[i].mixed(next[i], stepper_.fraction());
  return shapes;
}

}  // namespace glowroom
