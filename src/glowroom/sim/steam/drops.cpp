#include "glowroom/sim/steam/drops.hpp"

#include <utility>

#include "glowroom/core/ticks.hpp"

namespace glowroom {
namespace {

constexpr float kDt = Stepper::kStepSeconds;
constexpr std::uint32_t kTurnSteps = 16;  // a resting drop changes slowly, so it takes a turn only this often
constexpr float kMaxRadius = 1.6F;        // radius, in critical radii; a larger drop sheds faster than it gains
constexpr float kHeavySteam = 0.7F;
constexpr std::size_t kMaxDrops = 12'000;

/// How fast a drop grows: most hardly do, and a few race ahead.
float growthRate(std::uint32_t id) { return 0.12F + 1.6F * square(cube(unitFloat(hash(id, 7)))); }

vec2 anywhere(Random& random, vec2 size) {
  const float x = random.between(-0.5F, 0.5F);
  return size * vec2(x, random.between(-0.5F, 0.5F));
}

}  // namespace

void Drops::add(vec2 position, float radius) {
  const vec3 unborn(position, 0);
  drops_.push_back({.position = position, .radius = radius, .id = nextId_++, .shown = unborn, .shownBefore = unborn});
}

void Drops::scatter(const Fog& fog) {
  const PaneParams& params = fog.params();
  const int tries = static_cast<int>(static_cast<float>(params.maxDrops) * std::min(0.7F * params.drops, 1.0F));
  for (int i = 0; i < tries; ++i) {
    const vec2 position = anywhere(random_, params.size);
    if (fog.steamAt(position) < kHeavySteam) continue;
    add(position, params.dropSize * (0.22F + 0.74F * std::pow(random_.unit(), 3.5F)));
    drops_.back().shown.z = drops_.back().shownBefore.z = drops_.back().radius;
  }
}

void Drops::condense(const Fog& fog) {
  const PaneParams& params = fog.params();
  const float room = static_cast<float>(params.maxDrops) - static_cast<float>(drops_.size());
  spawnAccumulator_ += std::max(room, 0.0F) * params.drops * kDt / 30;
  while (spawnAccumulator_ >= 1) {
    spawnAccumulator_ -= 1;
    const vec2 position = anywhere(random_, params.size);
    if (fog.steamAt(position) > kHeavySteam) add(position, params.dropSize * random_.between(0.14F, 0.3F));
  }
  const bool dry = fog.growth() < 0.05F;
  for (std::size_t i = steps_ % kTurnSteps; i < drops_.size(); i += kTurnSteps) {
    Drop& drop = drops_[i];
    // On clear glass the smallest drops dry up first.
    const float gain =
        0.011F * params.drops * growthRate(drop.id) * fog.steamAt(drop.position) - (dry ? 0.08F : 0.0018F);
    drop.radius = std::max(drop.radius + params.dropSize * gain * kDt * kTurnSteps, 0.0F);
    if (drop.radius < 0.08F * params.dropSize) drop.radius = 0;
  }
}

void Drops::flow(Fog& fog) {
  const PaneParams& params = fog.params();
  ++steps_;
  for (Drop& drop : drops_) {
    if (!drop.sliding && drop.radius > params.dropSize) {
      drop.sliding = true;
      drop.trailEnd = drop.position;
      drop.untilBead = 4 * drop.radius;
    }
    if (drop.sliding) slide(drop, fog);
  }
  for (const Drop& bead : newborn_) add(bead.position, bead.radius);
  newborn_.clear();
  mergeTouching(params.dropSize);
  for (Drop& drop : drops_) {
    drop.shownBefore = drop.shown;
    drop.shown += 0.45F * (vec3(drop.position, drop.radius) - drop.shown);
  }
  std::erase_if(drops_, [&](const Drop& drop) { return drop.radius == 0 && drop.shown.z < 0.02F * params.dropSize; });
}

/// A drop runs in fits, faster the larger it is, and steers towards glass that is already wet.
void Drops::slide(Drop& drop, Fog& fog) {
  const PaneParams& params = fog.params();
  const float size = drop.radius / params.dropSize;
  const auto maskAhead = [&](float side) { return fog.maskAt(drop.position + drop.radius * vec2(side, -3)); };
  const float wetness = 1 - maskAhead(0);

  drop.rest -= kDt;
  if (drop.rest < 0 && random_.chance(kDt * 2.2F * (1 - 0.7F * wetness) / cube(size))) {
    drop.rest = random_.between(0.15F, 1.3F) / square(size);
    drop.heading += random_.between(-0.6F, 0.6F);
  }
  const float pace = drop.rest > 0 ? 0.03F : 1 + 0.8F * wetness;
  drop.speed += 0.3F * (pace * params.dropSize * 42 * std::clamp(size - 0.68F, 0.05F, 1.0F) - drop.speed);

  const float travel = drop.speed * kDt;
  const float flaws = valueNoise(drop.position / (5 * params.dropSize), 0) - 0.5F;
  const float wish = 1.1F * flaws + 0.9F * (maskAhead(-1.6F) - maskAhead(1.6F));
  drop.heading += (wish - drop.heading) * saturate(0.5F * travel / params.dropSize);
  drop.position += travel * vec2(drop.heading, -1);
  drop.position.x = std::clamp(drop.position.x, -0.5F * params.size.x, 0.5F * params.size.x);

  if (glm::distance(vec2(drop.shown), drop.trailEnd) > 0.7F * drop.radius) {
    fog.addStroke({drop.trailEnd, drop.shown, 0.62F * drop.radius, fog.clock()});
    drop.trailEnd = drop.shown;
  }
  drop.untilBead -= travel;
  if (drop.untilBead < 0) shedBead(drop, params.dropSize);
  if (drop.position.y < -0.5F * params.size.y) {
    runOff_ += cube(drop.radius);
    drop.radius = 0;
  }
  if (drop.radius < 0.8F * params.dropSize) {
    drop.sliding = false;
    drop.speed = 0;
  }
}

void Drops::shedBead(Drop& drop, float critical) {
  drop.untilBead = critical * random_.between(2, 9);
  if (drops_.size() >= kMaxDrops) return;
  const float radius = drop.radius * random_.between(0.2F, drop.radius > kMaxRadius * critical ? 0.6F : 0.42F);
  const vec2 behind = glm::normalize(vec2(-drop.heading, 1)) * 1.3F * (drop.radius + radius);
  newborn_.push_back({.position = drop.position + behind, .radius = radius});
  drop.radius = std::cbrt(cube(drop.radius) - cube(radius));
}

void Drops::mergeTouching(float critical) {
  // Cells of the pane, folded into a table about as large as the number of drops.
  const float perCell = 1 / (2 * kMaxRadius * critical);
  firstInCell_.assign(std::bit_ceil(2 * drops_.size() + 1), -1);
  nextInCell_.resize(drops_.size());
  const auto cellOf = [&](vec2 position) { return ivec2(position * perCell + 16384.0F); };
  const auto slot = [&](ivec2 cell) -> int& {
    return firstInCell_[(cell.x + 7919U * cell.y) & (firstInCell_.size() - 1)];
  };
  for (std::size_t i = 0; i < drops_.size(); ++i) {
    nextInCell_[i] = std::exchange(slot(cellOf(drops_[i].position)), static_cast<int>(i));
  }

  for (std::size_t i = 0; i < drops_.size(); ++i) {
    if (!drops_[i].sliding && (i + steps_) % kTurnSteps != 0) continue;
    const ivec2 home = cellOf(drops_[i].position);
    for (int near = 0; near < 9; ++near) {
      for (int j = slot(home + ivec2(near % 3 - 1, near / 3 - 1)); j >= 0; j = nextInCell_[j]) {
        Drop* large = &drops_[i];
        Drop* small = &drops_[j];
        if (large->radius < small->radius) std::swap(large, small);
        const vec2 apart = small->position - large->position;
        if (large == small || small->radius == 0 || glm::dot(apart, apart) > square(large->radius + small->radius))
          continue;
        const float volume = cube(large->radius) + cube(small->radius);
        large->position += apart * cube(small->radius) / volume;
        large->radius = std::cbrt(volume);
        large->rest = 0;
        small->position = large->position;
        small->radius = 0;
        small->sliding = false;
      }
    }
  }
}

void Drops::leave(const Fog& fog, vec2 position, float radius) {
  radius = std::min(radius, std::cbrt(std::max(onFinger_, 0.0F)));
  const bool onGlass = glm::all(glm::lessThan(glm::abs(position), 0.5F * fog.params().size));
  if (radius < 0.12F * fog.params().dropSize || !onGlass || drops_.size() >= kMaxDrops) return;
  onFinger_ -= cube(radius);
  add(position, radius);
}

void Drops::sweep(const Fog& fog, vec2 from, vec2 to, float radius) {
  const PaneParams& params = fog.params();
  const float length = glm::distance(from, to);
  const vec2 forward = normalizeOr(to - from, vec2(1, 0));
  for (Drop& drop : drops_) {
    const vec2 offset = drop.position - from;
    if (glm::length(offset - forward * std::clamp(glm::dot(offset, forward), 0.0F, length)) > radius) continue;
    onFinger_ += cube(drop.radius);
    drop = {.position = drop.position};
  }

  // By distance and not by event, so that a stroke leaves the same water at any frame rate.
  const float spacing = 1.1F * params.dropSize;
  const vec2 side(-forward.y, forward.x);
  for (; untilEdgeBead_ <= length; untilEdgeBead_ += spacing) {
    const vec2 point = from + forward * untilEdgeBead_;
    const float steam = fog.steamAt(point + forward * 1.6F * radius);
    onFinger_ += steam * params.drops * spacing * std::sqrt(radius * params.dropSize) * 0.035F * params.dropSize;
    const float bead = params.dropSize * (0.17F + 0.33F * cube(random_.unit()));
    if (random_.chance(0.55F))
      leave(fog, point + side * (radius + 0.6F * bead) * (random_.chance(0.5F) ? 1.0F : -1.0F), bead);
    if (onFinger_ > cube(1.35F * params.dropSize) && std::abs(forward.x) > 0.5F && random_.chance(0.15F)) {
      const float drip = params.dropSize * random_.between(0.9F, 1.25F);
      leave(fog, point + side * (radius + 0.6F * drip) * (side.y > 0 ? -1.0F : 1.0F), drip);
    }
  }
  untilEdgeBead_ -= length;
}

void Drops::lift(const Fog& fog, vec2 point, float radius) {
  const float critical = fog.params().dropSize;
  // A finger that has gathered enough for half a drip squeezes the rest out of the film beneath it.
  if (onFinger_ > 0.3F * cube(critical)) onFinger_ = std::max(onFinger_, cube(1.2F * critical));
  leave(fog, point - vec2(0, radius), 1.4F * critical);
  runOff_ += std::exchange(onFinger_, 0);
  untilEdgeBead_ = 0;
}

double Drops::water() const {
  double sum = runOff_ + onFinger_;
  for (const Drop& drop : drops_) sum += cube(drop.radius);
  return sum;
}

}  // namespace glowroom
