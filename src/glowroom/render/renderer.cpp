#include "glowroom/render/renderer.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "glowroom/render/draw_order.hpp"
#include "glowroom/scene/sky.hpp"

namespace glowroom {
namespace {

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
  if (std::ranges::none_of(stage.drawables, &Drawable::seeThrough)) seeThrough_.reset();
  output_.ensure(GL_RGBA8, options.size);

  room_.update(instant, light);
  const Frame& frame = frame_ = view_.draw(room_, instant, eye, job.detail);
  if (options.show == Show::Final) {
    drawEffects(job, frame, eye);
    finish_.draw(output_, frame, instant.display);
  } else if (options.show == Show::Outside) {
    finish_.drawPicture(output_, room_.assets().picture(stage.outsidePicture), Sky::at(stage.outside.hour).meanColor());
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
  const std::vector<Transparent> order = backToFront(stage, eye);
  std::vector<const Drawable*> parts;
  for (auto item = order.begin(); item != order.end(); ++item) {
    if (item->kind == Transparent::Kind::Pane) {
      const PlacedPane& pane = stage.panes[item->index];
      if (inView(pane.localBounds(), eye.clipFromWorld() * pane.worldFromPane))
        drawPane(job, item->index, frame, eye, SteamView::Final);
    } else if (item->kind == Transparent::Kind::Lamp) {
      lamp_.draw(frame, job.instant.lamps[item->index], stage.lamps[item->index].worldFromLamp,
                 surroundingsAt(job.instant, item->centre));
    } else {
      // Parts that follow each other share one pass.
      parts.push_back(&stage.drawables[item->index]);
      if (item + 1 != order.end() && item[1].kind == item->kind) continue;
      if (!seeThrough_) seeThrough_.emplace(device_);
      seeThrough_->draw(room_, frame, eye, std::exchange(parts, {}), job.detail);
    }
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
    if (item.kind != Transparent::Kind::Lamp) continue;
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
