#include "glowroom/render/draw_order.hpp"

namespace glowroom {
namespace {

using Kind = Transparent::Kind;

/// Whether `a` must be drawn before `b`. What a pane has on its far side is behind it, however near its centre is.
bool behind(const Transparent& a, const Transparent& b, const Stage& stage, vec3 eye) {
  const auto beyond = [&](const Transparent& item, vec3 point) {
    const PlacedPane& pane = stage.panes[item.index];
    return glm::dot(pane.normal(), point - pane.centre()) * glm::dot(pane.normal(), eye - pane.centre()) < 0;
  };
  if (a.kind == Kind::Pane && b.kind == Kind::Pane) return beyond(b, a.centre) && !beyond(a, b.centre);
  if (b.kind == Kind::Pane) return beyond(b, a.centre);
  if (a.kind == Kind::Pane) return !beyond(a, b.centre);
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

}  // namespace

std::vector<Transparent> backToFront(const Stage& stage, const Eye& eye) {
  // Not a sort, since behind() need not be transitive. Each turn takes what has least behind it still to draw.
  const vec3 from = eye.lens.eye();
  const std::vector<Transparent> things = transparentThings(stage, eye);
  std::vector<std::pair<Transparent, std::ptrdiff_t>> waiting;
  waiting.reserve(things.size());
  for (const Transparent& item : things) {
    const auto isBehind = [&](const Transparent& other) { return &other != &item && behind(other, item, stage, from); };
    waiting.emplace_back(item, std::ranges::count_if(things, isBehind));
  }
  std::vector<Transparent> order;
  while (!waiting.empty()) {
    const auto next = std::ranges::min_element(waiting, {}, [](const auto& entry) { return entry.second; });
    order.push_back(next->first);
    waiting.erase(next);
    for (auto& [item, count] : waiting) count -= behind(order.back(), item, stage, from) ? 1 : 0;
  }
  return order;
}

}  // namespace glowroom
