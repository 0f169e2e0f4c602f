#include "glowroom/render/draw_order.hpp"

#include <map>

#include "glowroom/core/limits.hpp"

namespace glowroom {
namespace {

bool beyond(const Opening& opening, vec3 point, vec3 eye) {
  return glm::dot(opening.normal(), point - opening.centre()) * glm::dot(opening.normal(), eye - opening.centre()) < 0;
}

/// Whether `a` must be drawn before `b`. What an opening has on its far side is behind it, however near its centre is.
bool behind(const Transparent& a, const Transparent& b, vec3 eye) {
  const auto hides = [&](const Transparent& glass, const Transparent& other) {
    return beyond(*glass.opening, other.centre, eye);
  };
  if (a.opening != nullptr && b.opening != nullptr) return hides(b, a) && !hides(a, b);
  if (b.opening != nullptr) return hides(b, a);
  if (a.opening != nullptr) return !hides(a, b);
  return glm::distance(a.centre, eye) > glm::distance(b.centre, eye);
}

std::vector<Transparent> transparentThings(const FrameSnapshot& snapshot, const View& view) {
  std::vector<Transparent> things;
  for (const PosedEffect& effect : snapshot.effects) {
    const Opening* opening = snapshot.renderScene->openingOf(effect.node);
    // A mirror seen in a mirror shows what is behind it.
    if (opening != nullptr && opening->mirror && view.mirrored()) continue;
    const float depth = -transformPoint(view.lens.view, effect.centre()).z;
    const bool cutAway = opening == nullptr && view.lens.near > Lens{}.near && depth < view.lens.near;
    if (!cutAway && inView(effect.bounds, view.clipFromWorld() * effect.worldFromEffect)) {
      things.push_back({.centre = effect.centre(), .effect = &effect, .opening = opening});
    }
  }
  for (const Drawable& part : snapshot.renderScene->drawables) {
    if (part.seeThrough() && inView(part.mesh->mesh().bounds, view.clipFromWorld() * part.worldFromMesh)) {
      things.push_back({.centre = part.bounds().centre(), .part = &part});
    }
  }
  std::erase_if(things, [&](const Transparent& item) { return !view.keeps(item.centre); });
  return things;
}

using Batch = std::vector<Transparent>;

/// Each opening by itself, and then what lies on the same side of every opening, from far to near. A model may have
/// thousands of parts, but they make only a few batches.
std::vector<Batch> batched(const std::vector<Transparent>& things, const RenderScene& renderScene, vec3 eye) {
  std::vector<Batch> batches;
  std::map<std::uint64_t, Batch> bySides;
  static_assert(limits::kOpenings <= 64);
  for (const Transparent& item : things) {
    if (item.opening != nullptr) {
      batches.push_back({item});
      continue;
    }
    std::uint64_t sides = 0;
    for (const Opening& opening : renderScene.openings) sides = 2 * sides + (beyond(opening, item.centre, eye) ? 1 : 0);
    bySides[sides].push_back(item);
  }
  for (auto& [sides, batch] : bySides) {
    std::ranges::stable_sort(batch, std::greater(),
                             [&](const Transparent& item) { return glm::distance(item.centre, eye); });
    batches.push_back(std::move(batch));
  }
  return batches;
}

}  // namespace

std::vector<Transparent> backToFront(const FrameSnapshot& snapshot, const View& view) {
  // Not a sort, since behind() need not be transitive. Each turn takes what has least behind it still to draw.
  const vec3 from = view.lens.eye();
  const std::vector<Batch> batches = batched(transparentThings(snapshot, view), *snapshot.renderScene, from);
  std::vector<std::pair<const Batch*, std::ptrdiff_t>> waiting;
  waiting.reserve(batches.size());
  for (const Batch& batch : batches) {
    const auto isBehind = [&](const Batch& other) { return &other != &batch && behind(other[0], batch[0], from); };
    waiting.emplace_back(&batch, std::ranges::count_if(batches, isBehind));
  }
  std::vector<Transparent> order;
  while (!waiting.empty()) {
    const auto next = std::ranges::min_element(waiting, {}, [](const auto& entry) { return entry.second; });
    const Batch& taken = *next->first;
    order.insert(order.end(), taken.begin(), taken.end());
    waiting.erase(next);
    for (auto& [batch, count] : waiting) count -= behind(taken[0], batch->front(), from) ? 1 : 0;
  }
  return order;
}

}  // namespace glowroom
