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
bool behind(const Transparent& a, const Transparent& b, const RenderScene& renderScene, vec3 eye) {
  const auto hides = [&](const Transparent& pane, const Transparent& other) {
    return beyond(renderScene.panes[pane.index], other.centre, eye);
  };
  if (a.kind == Kind::Pane && b.kind == Kind::Pane) return hides(b, a) && !hides(a, b);
  if (b.kind == Kind::Pane) return hides(b, a);
  if (a.kind == Kind::Pane) return !hides(a, b);
  return glm::distance(a.centre, eye) > glm::distance(b.centre, eye);
}

std::vector<Transparent> transparentThings(const RenderScene& renderScene, const View& view) {
  std::vector<Transparent> things;
  for (std::size_t i = 0; i < renderScene.panes.size(); ++i) {
    // A mirror seen in a mirror shows what is behind it.
    if (!(renderScene.panes[i].mirror && view.mirrored()))
      things.push_back({Kind::Pane, i, renderScene.panes[i].centre()});
  }
  for (std::size_t i = 0; i < renderScene.lamps.size(); ++i) {
    const float depth = -transformPoint(view.lens.view, renderScene.lamps[i].centre()).z;
    const bool cutAway = view.lens.near > Lens{}.near && depth < view.lens.near;
    if (!cutAway) things.push_back({Kind::Lamp, i, renderScene.lamps[i].centre()});
  }
  for (std::size_t i = 0; i < renderScene.drawables.size(); ++i) {
    const Drawable& part = renderScene.drawables[i];
    if (part.seeThrough() && inView(part.mesh->mesh().bounds, view.clipFromWorld() * part.worldFromMesh)) {
      things.push_back({Kind::ModelPart, i, part.bounds().centre()});
    }
  }
  std::erase_if(things, [&](const Transparent& item) { return !view.keeps(item.centre); });
  return things;
}

using Batch = std::vector<Transparent>;

/// Each pane by itself, and then what lies on the same side of every pane, from far to near. A model may have
/// thousands of parts, but they make only a few batches.
std::vector<Batch> batched(const std::vector<Transparent>& things, const RenderScene& renderScene, vec3 eye) {
  std::vector<Batch> batches;
  std::map<std::uint64_t, Batch> bySides;
  static_assert(limits::kPanes <= 64);
  for (const Transparent& item : things) {
    if (item.kind == Kind::Pane) {
      batches.push_back({item});
      continue;
    }
    std::uint64_t sides = 0;
    for (const PlacedPane& pane : renderScene.panes) sides = 2 * sides + (beyond(pane, item.centre, eye) ? 1 : 0);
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

std::vector<Transparent> backToFront(const RenderScene& renderScene, const View& view) {
  // Not a sort, since behind() need not be transitive. Each turn takes what has least behind it still to draw.
  const vec3 from = view.lens.eye();
  const std::vector<Batch> batches = batched(transparentThings(renderScene, view), renderScene, from);
  std::vector<std::pair<const Batch*, std::ptrdiff_t>> waiting;
  waiting.reserve(batches.size());
  for (const Batch& batch : batches) {
    const auto isBehind = [&](const Batch& other) {
      return &other != &batch && behind(other[0], batch[0], renderScene, from);
    };
    waiting.emplace_back(&batch, std::ranges::count_if(batches, isBehind));
  }
  std::vector<Transparent> order;
  while (!waiting.empty()) {
    const auto next = std::ranges::min_element(waiting, {}, [](const auto& entry) { return entry.second; });
    const Batch& taken = *next->first;
    order.insert(order.end(), taken.begin(), taken.end());
    waiting.erase(next);
    for (auto& [batch, count] : waiting) count -= behind(taken[0], batch->front(), renderScene, from) ? 1 : 0;
  }
  return order;
}

}  // namespace glowroom
