#include "glowroom/render/draw_order.hpp"

#include <map>

#include "glowroom/core/limits.hpp"

namespace glowroom {
namespace {

using Kind = Transparent::Kind;

bool beyond(const PlacedPane& pane, vec3 point, vec3 eye) {
  return glm::dot(pane.normal(), point - pane.centre()) * glm::dot(pane.normal(), eye - pane.centre()) < 0;
}

/// Whether `a` must be drawn before `b`. What a pane has on its far side is behind it, however near its centre is.
bool behind(const Transparent& a, const Transparent& b, const Stage& stage, vec3 eye) {
  const auto hides = [&](const Transparent& pane, const Transparent& other) {
    return beyond(stage.panes[pane.index], other.centre, eye);
  };
  if (a.kind == Kind::Pane && b.kind == Kind::Pane) return hides(b, a) && !hides(a, b);
  if (b.kind == Kind::Pane) return hides(b, a);
  if (a.kind == Kind::Pane) return !hides(a, b);
  return glm::distance(a.centre, eye) > glm::distance(b.centre, eye);
}

std::vector<Transparent> transparentThings(const Stage& stage, const Eye& eye) {
  std::vector<Transparent> things;
  for (std::size_t i = 0; i < stage.panes.size(); ++i) {
    // A mirror seen in a mirror shows what is behind it.
    if (!(stage.panes[i].mirror && eye.mirrored())) things.push_back({Kind::Pane, i, stage.panes[i].centre()});
  }
  for (std::size_t i = 0; i < stage.lamps.size(); ++i) {
    const float depth = -transformPoint(eye.lens.view, stage.lamps[i].centre()).z;
    const bool cutAway = eye.lens.near > Lens{}.near && depth < eye.lens.near;
    if (!cutAway) things.push_back({Kind::Lamp, i, stage.lamps[i].centre()});
  }
  for (std::size_t i = 0; i < stage.drawables.size(); ++i) {
    const Drawable& part = stage.drawables[i];
    if (part.seeThrough() && inView(part.mesh->mesh().bounds, eye.clipFromWorld() * part.worldFromMesh)) {
      things.push_back({Kind::ModelPart, i, part.bounds().centre()});
    }
  }
  std::erase_if(things, [&](const Transparent& item) { return !eye.keeps(item.centre); });
  return things;
}

using Batch = std::vector<Transparent>;

/// Each pane by itself, and then what lies on the same side of every pane, from far to near. A model may have
/// thousands of parts, but they make only a few batches.
std::vector<Batch> batched(const std::vector<Transparent>& things, const Stage& stage, vec3 eye) {
  std::vector<Batch> batches;
  std::map<std::uint64_t, Batch> bySides;
  static_assert(limits::kPanes <= 64);
  for (const Transparent& item : things) {
    if (item.kind == Kind::Pane) {
      batches.push_back({item});
      continue;
    }
    std::uint64_t sides = 0;
    for (const PlacedPane& pane : stage.panes) sides = 2 * sides + (beyond(pane, item.centre, eye) ? 1 : 0);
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

std::vector<Transparent> backToFront(const Stage& stage, const Eye& eye) {
  // Not a sort, since behind() need not be transitive. Each turn takes what has least behind it still to draw.
  const vec3 from = eye.lens.eye();
  const std::vector<Batch> batches = batched(transparentThings(stage, eye), stage, from);
  std::vector<std::pair<const Batch*, std::ptrdiff_t>> waiting;
  waiting.reserve(batches.size());
  for (const Batch& batch : batches) {
    const auto isBehind = [&](const Batch& other) {
      return &other != &batch && behind(other[0], batch[0], stage, from);
    };
    waiting.emplace_back(&batch, std::ranges::count_if(batches, isBehind));
  }
  std::vector<Transparent> order;
  while (!waiting.empty()) {
    const auto next = std::ranges::min_element(waiting, {}, [](const auto& entry) { return entry.second; });
    const Batch& taken = *next->first;
    order.insert(order.end(), taken.begin(), taken.end());
    waiting.erase(next);
    for (auto& [batch, count] : waiting) count -= behind(taken[0], batch->front(), stage, from) ? 1 : 0;
  }
  return order;
}

}  // namespace glowroom
