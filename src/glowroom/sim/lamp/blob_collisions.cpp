#include "glowroom/sim/lamp/blob_collisions.hpp"

#include <utility>

namespace glowroom::wax {
namespace {

/// A film of liquid keeps two blobs apart, so they slide past each other. Only if they stay together does it drain.
void touch(std::span<Blob> blobs, int first, int second, float dt, const Bath& bath) {
  if (blobs[first].volume < blobs[second].volume) std::swap(first, second);
  Blob& large = blobs[first];
  Blob& small = blobs[second];
  const float reach = 1.1F * (large.radius + small.radius) + 0.6F * bath.params.blend();
  const vec3 apart = small.position - large.position;
  const float overlap = 1 - glm::length(apart) / reach;
  const vec3 normal = normalizeOr(apart, vec3(1, 0, 0));
  const vec3 aside = level(normalizeOr(across(apart), vec2(1, 0)));
  const vec3 push = (0.6F * normal + 0.7F * aside) * overlap * reach * 5.0F * dt * small.presence;
  // A column is anchored, so free blobs go round it.
  const auto inertia = [](const Blob& blob) {
    return (blob.phase == Phase::Budding ? 4.0F : 1.0F) * blob.volume + 1e-15F;
  };
  const float weight = inertia(small) / (inertia(large) + inertia(small));
  large.velocity -= push * weight;
  small.velocity += push * (1 - weight);
  const float squeeze = overlap * (1 - 1.3F * square(normal.y));
  large.squeeze += 2 * weight * squeeze;
  small.squeeze += 1.2F * (1 - weight) * squeeze;

  const bool resting = std::abs(large.velocity.y - small.velocity.y) < 0.35F * reach;
  if (small.phase != Phase::Adrift || overlap < 0.15F || !resting) return;
  small.contact += 6 * overlap * dt;
  if (small.contact < 2.5F || large.volume + small.volume > sphereVolume(bath.largestRadius)) return;
  small.phase = Phase::Draining;
  small.drainsInto = first;
  small.age = 0;
}

}  // namespace

void collide(std::span<Blob> blobs, std::span<int> byHeight, float dt, const Bath& bath) {
  // Insertion sort, since the order hardly changes from step to step.
  const auto underside = [&](int i) { return blobs[i].position.y - 1.5F * blobs[i].radius; };
  for (std::size_t i = 1; i < byHeight.size(); ++i) {
    for (std::size_t j = i; j > 0 && underside(byHeight[j]) < underside(byHeight[j - 1]); --j) {
      std::swap(byHeight[j], byHeight[j - 1]);
    }
  }
  const float gap = 0.6F * bath.params.blend();  // any nearer, and the smooth union joins them
  for (std::size_t i = 0; i < byHeight.size(); ++i) {
    const Blob& a = blobs[byHeight[i]];
    if (a.phase != Phase::Adrift && a.phase != Phase::Budding) continue;
    const float top = a.position.y + 1.5F * a.radius + gap;
    for (std::size_t j = i + 1; j < byHeight.size() && underside(byHeight[j]) < top; ++j) {
      const Blob& b = blobs[byHeight[j]];
      const vec3 apart = b.position - a.position;
      const bool solid = b.phase == Phase::Adrift || b.phase == Phase::Budding;
      if (solid && glm::dot(apart, apart) < square(1.1F * (a.radius + b.radius) + gap)) {
        touch(blobs, byHeight[i], byHeight[j], dt, bath);
      }
    }
  }
}

}  // namespace glowroom::wax
