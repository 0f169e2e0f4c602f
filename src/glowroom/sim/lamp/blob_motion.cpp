#include "glowroom/sim/lamp/blob_motion.hpp"

#include <utility>

namespace glowroom::wax {
namespace {

/// Buoyancy against drag, the liquid's own slow flow, and the walls.
void move(Blob& blob, float dt, const Bath& bath) {
  const float size = std::clamp(blob.radius / bath.typicalRadius, 0.45F, 1.4F);
  const float height = (blob.position.y - Vessel::kBottom) / Vessel::kHeight;
  // Steeper than linear near the balance, or blobs would hang in a crowd half way up.
  const float excess = blob.celsius - kFloatCelsius;
  const float lift = 0.3F * std::max(excess, -8.0F) + 5 * excess / (1.3F + std::abs(excess));
  const float rise = kRisePerDegree * lift * std::sqrt(size) / bath.params.viscosity;

  // The liquid goes up the middle and comes down by the glass, turning slowly.
  const vec2 out = across(blob.position);
  const vec2 flow =
      out * std::clamp(-12 * rise, -0.1F, 0.06F) + vec2(-out.y, out.x) * (bath.swirl + 0.1F * (height - 0.4F));
  const float held = blob.phase == Phase::Budding ? 0.62F : 1;
  blob.velocity += (held * level(flow, rise) - blob.velocity) * easing(dt, 0.7F);

  const float wall = std::max(bath.vessel.radiusAt(blob.position.y + 0.5F * blob.radius) - 0.007F, 0.001F);
  const float halfWidth = blob.radius * std::exp(-blob.wobble / 3);
  const float past = glm::length(out) - std::max(wall - halfWidth, 0.0F);
  if (past > 0) blob.velocity -= level(normalizeOr(out, vec2(0))) * past * 9.0F * dt;
  blob.squeeze += 2.5F * std::max(std::log(blob.radius / (0.9F * wall) + 1e-6F), 0.0F);

  const float pressed = blob.position.y + blob.radius * std::exp(2 * blob.wobble / 3) - Vessel::kLiquidTop;
  if (pressed > 0) {
    blob.velocity.y -= pressed * 7 * dt;
    blob.squeeze -= 0.35F * saturate(pressed / (0.15F * blob.radius + 1e-6F));
  }
  // The springs above are soft, and would let go in a bottle squeezed to a thread or a crowd of huge blends.
  blob.velocity = glm::clamp(blob.velocity, -kMaxSpeed, kMaxSpeed);
  blob.position = glm::clamp(blob.position + blob.velocity * dt, bath.box.min - vec3(0, 0.05F, 0), bath.box.max);

  // The cap draws heat, so a blob that clings there lets go before long.
  const float liquid = bath.liquidCelsius + 1.5F - 3.5F * height;
  blob.celsius += (liquid - blob.celsius) *
                  easing(dt, kCoolingSeconds * blob.insulation * std::sqrt(size) * (pressed > 0 ? 0.7F : 1));
}

}  // namespace

void growColumn(Blob& blob, float dt, const Bath& bath) {
  blob.presence = approach(blob.presence, 1, dt / 1.5F);
  blob.volume += std::max(blob.fullVolume - blob.volume, 0.0F) * easing(dt, blob.jet ? 0.5F : 2.2F) * blob.presence;
  const float length = blob.position.y - bath.poolLevel;
  const bool frozen = blob.jet && bath.liquidCelsius < kMeltCelsius + 1.5F;
  if (frozen) {
    // The first jet shoots into cold liquid and sets as a spire.
    blob.velocity = vec3(0.003F, 0.06F, 0.002F) * blob.presence * saturate(2 - 0.6F * blob.age);
    blob.position += blob.velocity * dt;
    blob.celsius = kMeltCelsius + 7;
  } else {
    if (!blob.jet) blob.celsius += (bath.poolCelsius - blob.celsius) * easing(dt, 3);
    move(blob, dt, bath);
    const float strain = glm::smoothstep(0.55F, 1.0F, length / blob.breakLength) + (blob.age > 16 ? 0.3F : 0);
    if (!blob.jet) blob.pinch += strain * dt * std::min(0.012F / blob.radius, 2.0F) / std::sqrt(bath.params.viscosity);
  }

  // The column stays upright: its foot slides after the head.
  Stump& stump = blob.stump;
  stump.foot += (across(blob.position) - stump.foot) * easing(dt, 1.6F);
  const vec3 foot = level(stump.foot, bath.poolLevel);
  // The neck starts inside the dome and ends half way down the column.
  const vec3 neck = glm::mix(blob.position, foot, 0.52F * glm::smoothstep(0.0F, 2.5F * blob.radius + 1e-6F, length));
  blob.tail = neck - blob.position;
  blob.tailRatio = 0.68F * saturate(1 - blob.pinch) / (1 + 0.35F * std::max(length, 0.0F) / blob.breakLength);
  stump = {neck, stump.foot, (0.85F - 0.15F * blob.pinch) * blob.radius,
           blob.tailRatio * blob.radius * std::exp(-blob.wobble / 3), blob.presence};

  if (blob.pinch >= 1) {
    blob.phase = Phase::Adrift;
    blob.age = 0;
  } else if (blob.age > 4 && blob.velocity.y < 0 && length < 1.5F * blob.radius) {
    blob.phase = Phase::Draining;
    blob.age = 0;
  }
}

void drift(Blob& blob, float dt, const Bath& bath) {
  blob.presence = approach(blob.presence, 1, dt / 0.5F);
  blob.contact = std::max(blob.contact - 0.3F * dt, 0.0F);
  move(blob, dt, bath);
  const float sunk = bath.poolLevel + 0.8F * blob.radius - blob.position.y;
  if (sunk <= 0) return;
  blob.velocity.y += sunk * 4 * dt;
  blob.squeeze -= 0.35F;
  blob.contact += 2 * dt;
  if (blob.contact < 1.5F) return;
  blob.phase = Phase::Draining;
  blob.drainsInto = kPool;
  blob.age = 0;
}

void drain(Blob& blob, std::span<Blob> blobs, float dt, const Bath& bath) {
  Blob* host = blob.drainsInto == kPool ? nullptr : &blobs[blob.drainsInto];
  if (host != nullptr && host->phase == Phase::Draining) {
    blob.drainsInto = host->drainsInto;
    host = blob.drainsInto == kPool ? nullptr : &blobs[blob.drainsInto];
  }
  const float pace = dt * glm::smoothstep(0.0F, 1.2F, blob.age) / std::sqrt(bath.params.viscosity);
  const float flow = blob.volume * easing(pace, 0.9F);
  blob.volume -= flow;
  vec3 goal(blob.position.x, bath.poolLevel - 0.3F * blob.radius, blob.position.z);
  if (host != nullptr) {
    const float weight = flow / (host->volume + flow + 1e-15F);
    host->celsius += (blob.celsius - host->celsius) * weight;
    host->position += (blob.position - host->position) * weight;
    host->volume += flow;
    goal = host->position;
  }
  blob.velocity += ((host != nullptr ? host->velocity : vec3(0)) - blob.velocity) * easing(dt, 0.5F);
  blob.position += blob.velocity * dt + (goal - blob.position) * easing(pace, 1.3F);
  if (blob.age > 2) blob.presence = approach(blob.presence, 0, pace / 2.5F);
  if (blob.presence > 0 || blob.age <= 2) return;
  blob.phase = Phase::Spare;
  blob.volume = 0;
}

void relaxShape(Blob& blob, float dt, const Bath& bath) {
  constexpr float kSpring = 3.6F;
  const float goal = std::clamp(0.12F + 18 * std::abs(blob.velocity.y) + std::exchange(blob.squeeze, 0), -0.5F, 0.75F);
  blob.wobbleRate += kSpring * (goal - blob.wobble) * dt;
  blob.wobbleRate -= blob.wobbleRate * easing(dt, 0.9F / bath.params.viscosity);
  blob.wobble = std::clamp(blob.wobble + blob.wobbleRate * dt, -0.8F, 0.9F);

  if (blob.phase != Phase::Budding) {
    const vec3 wake = -1.4F * blob.velocity * blob.radius / (glm::length(blob.velocity) + 0.009F);
    const vec3 pull = (wake - blob.tail) * easing(dt, 0.85F);
    blob.tail += pull;
    blob.tailRatio += (0.68F - blob.tailRatio) * easing(dt, 0.55F);
    blob.wobbleRate -= 0.25F * std::abs(pull.y) / (blob.radius + 0.002F) *
                       saturate(glm::length(blob.tail) / (blob.radius + 1e-6F) - 1);
  }
  // The radius at which body and tail together hold the blob's volume.
  const float length = glm::length(blob.tail) / (std::exp(2 * blob.wobble / 3) * blob.radius + 1e-4F);
  const float withTail =
      0.5F * (sphereVolume(1) + sphereVolume(blob.tailRatio)) + coneVolume(length, 1, blob.tailRatio);
  const float fit = std::cbrt(blob.volume / std::max(withTail, sphereVolume(1)));
  blob.radius += (fit - blob.radius) * easing(dt, 0.1F);
}

void retractStump(Stump& stump, float dt, const Bath& bath) {
  if (stump.presence == 0) return;
  const float pace = dt / std::sqrt(bath.params.viscosity);
  stump.tip += (level(stump.foot, bath.poolLevel - stump.footRadius) - stump.tip) * easing(pace, 1.6F);
  stump.tipRadius += (0.7F * stump.footRadius - stump.tipRadius) * easing(pace, 0.7F);
  if (stump.tip.y < bath.poolLevel + 0.5F * stump.footRadius) stump.presence = approach(stump.presence, 0, pace / 3);
}

}  // namespace glowroom::wax
