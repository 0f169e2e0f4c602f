#include "glowroom/render/renderer.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace glowroom {
namespace {

/// A lamp or a pane, by its index in the stage.
struct Transparent {
  std::size_t index;
  vec3 centre;
  const PlacedPane* pane;
};

/// Whether `a` must be drawn before `b`. What a pane has on its far side is behind it, however near its centre is.
bool behind(const Transparent& a, const Transparent& b, vec3 eye) {
  const auto beyond = [&](const PlacedPane& pane, vec3 point) {
    return glm::dot(pane.normal(), point - pane.centre()) * glm::dot(pane.normal(), eye - pane.centre()) < 0;
  };
  if (a.pane != nullptr && b.pane != nullptr) return beyond(*b.pane, a.centre) && !beyond(*a.pane, b.centre);
  if (b.pane != nullptr) return beyond(*b.pane, a.centre);
  if (a.pane != nullptr) return !beyond(*a.pane, b.centre);
  return glm::distance(a.centre, eye) > glm::distance(b.centre, eye);
}

std::vector<Transparent> backToFront(const Stage& stage, const Eye& eye) {
  std::vector<Transparent> waiting;
  for (std::size_t i = 0; i < stage.panes.size(); ++i) {
    // A mirror seen in a mirror shows what is behind it.
    if (!(stage.panes[i].mirror && eye.mirrored())) waiting.push_back({i, stage.panes[i].centre(), &stage.panes[i]});
  }
  for (std::size_t i = 0; i < stage.lamps.size(); ++i) {
    const float depth = -transformPoint(eye.lens.view, stage.lamps[i].centre()).z;
    const bool cutAway = eye.lens.near > Lens{}.near && depth < eye.lens.near;
    if (!cutAway) waiting.push_back({i, stage.lamps[i].centre(), nullptr});
  }
  std::erase_if(waiting, [&](const Transparent& item) { return !eye.keeps(item.centre); });

  // Not a sort, since behind() need not be transitive.
  const vec3 from = eye.lens.eye();
  std::vector<Transparent> order;
  while (!waiting.empty()) {
    const auto next = std::ranges::min_element(waiting, {}, [&](const Transparent& item) {
      return std::ranges::count_if(
          waiting, [&](const Transparent& other) { return &other != &item && behind(other, item, from); });
    });
    order.push_back(*next);
    waiting.erase(next);
  }
  return order;
}

Eye reflectedIn(const PlacedPane& mirror, Eye eye) {
  vec3 normal = mirror.normal();
  if (glm::dot(normal, eye.lens.eye() - mirror.centre()) < 0) normal = -normal;
  eye.keep = vec4(normal, -glm::dot(normal, mirror.centre()));
  eye.lens.view *= mat4(1) - 2.0F * glm::outerProduct(vec4(normal, 0), eye.keep);
  eye.lens.near = Lens{}.near;
  return eye;
}

}  // namespace

Renderer::Renderer(Context& context)
    : context_(context), device_(context.device()), room_(device_), view_(device_), lamp_(context), finish_(device_) {}

const gl::Target& Renderer::draw(const Instant& instant, const std::shared_ptr<const BakedLight>& light,
                                 const RenderOptions& options) {
  const Stage& stage = *instant.stage;
  const float scale = options.quality == Quality::Low ? 0.5F : options.quality == Quality::Medium ? 0.75F : 1;
  const Eye eye{instant.lens, glm::max(ivec2(vec2(options.size) * scale), 1)};
  const bool moving = instant.cameraMoving || options.editing;
  // The --show views are read as numbers, so they get all their bits.
  const GLenum format = options.show == Show::Final ? device_.sceneFormat() : GL_RGBA16F;
  const Job job{instant, {.samples = scale < 1 && moving ? 1 : 4, .cached = !moving, .format = format}, options.show};
  std::erase_if(
      panes_, [&](const auto& entry) { return std::ranges::count(stage.panes, entry.first, &PlacedPane::node) == 0; });
  output_.ensure(GL_RGBA8, options.size);

  room_.update(instant, light);
  const Frame& frame = frame_ = view_.draw(room_, instant, eye, job.detail);
  if (options.show == Show::Final) {
    drawEffects(job, frame, eye);
    finish_.draw(output_, frame, instant.display);
  } else if (options.show == Show::Outside) {
    finish_.drawPlain(output_, room_.assets().picture(stage.outsidePicture), true, true);
  } else if (options.show <= Show::Thickness) {
    inspectWax(job, frame);
    finish_.drawPlain(output_, frame.color, false);
  } else {
    const auto window = std::ranges::find(stage.panes, "window", &PlacedPane::node);
    const auto view = static_cast<SteamView>(1 + static_cast<int>(options.show) - static_cast<int>(Show::Gradient));
    if (!stage.panes.empty())
      drawPane(job, window == stage.panes.end() ? 0 : window - stage.panes.begin(), frame, eye, view);
    finish_.drawPlain(output_, stage.panes.empty() ? 0 : frame.color, options.show == Show::Blur);
  }
  return output_;
}

void Renderer::drawEffects(const Job& job, const Frame& frame, const Eye& eye) {
  const Stage& stage = *job.instant.stage;
  for (const Transparent& item : backToFront(stage, eye)) {
    if (item.pane != nullptr) {
      if (inView(item.pane->localBounds(), eye.clipFromWorld() * item.pane->worldFromPane))
        drawPane(job, item.index, frame, eye, SteamView::Final);
      continue;
    }
    lamp_.draw(frame, job.instant.lamps[item.index], stage.lamps[item.index].worldFromLamp,
               surroundingsAt(job.instant, item.centre));
  }
}

void Renderer::drawPane(const Job& job, std::size_t index, const Frame& frame, const Eye& eye, SteamView view) {
  const PlacedPane& pane = job.instant.stage->panes[index];
  PaneRenderer& renderer = panes_.try_emplace(pane.node, context_).first->second;
  std::optional<Frame> reflection;
  if (pane.mirror) {
    if (!renderer.reflection) renderer.reflection.emplace(device_);
    const Eye reflected = reflectedIn(pane, eye);
    reflection = renderer.reflection->draw(room_, job.instant, reflected, job.detail);
    drawEffects(job, *reflection, reflected);
  } else {
    renderer.reflection.reset();
  }
  renderer.steam.draw(frame, job.instant.panes[index], pane.worldFromPane, surroundingsAt(job.instant, pane.centre()),
                      view, reflection ? &*reflection : nullptr);
}

void Renderer::inspectWax(const Job& job, const Frame& frame) {
  glClearTexImage(frame.color, 0, GL_RGBA, GL_FLOAT, nullptr);
  const Eye eye{job.instant.lens, frame.size};
  for (const Transparent& item : backToFront(*job.instant.stage, eye)) {
    if (item.pane != nullptr) continue;
    lamp_.draw(frame, job.instant.lamps[item.index], job.instant.stage->lamps[item.index].worldFromLamp, {},
               static_cast<LampView>(job.show));
  }
}

Surroundings Renderer::surroundingsAt(const Instant& instant, vec3 point) const {
  Surroundings around{.ambient = 0.1F * glm::mix(room_.skyLight(), vec3(luminance(room_.skyLight())), 0.3F) + 0.004F,
                      .lights = {},
                      .reflections = room_.reflections()};
  for (std::size_t i = 0; i < instant.lamps.size(); ++i) {
    const PlacedLamp& lamp = instant.stage->lamps[i];
    around.lights.push_back({lamp.centre(), lamp.strength() * instant.lamps[i].light(), instant.lamps[i].power});
  }
  for (const PlacedLight& light : instant.stage->lights) around.lights.push_back({light.position, light.color});

  // The brightest get a place of their own, and the faint and distant only add to the glow all round.
  const auto received = [&](const Surroundings::Light& light) {
    return light.color / (square(glm::distance(light.position, point)) + 0.1F);
  };
  std::ranges::stable_sort(around.lights, std::greater(),
                           [&](const auto& light) { return luminance(received(light)) + light.warmth; });
  const auto faint = [&](const Surroundings::Light& light) {
    return light.warmth == 0 && luminance(received(light)) < 0.06F;
  };
  while (!around.lights.empty() && (around.lights.size() > Surroundings::kMostLights || faint(around.lights.back()))) {
    around.ambient += 0.08F * received(around.lights.back());
    around.lights.pop_back();
  }
  return around;
}

}  // namespace glowroom
