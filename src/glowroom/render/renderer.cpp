#include "glowroom/render/renderer.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "glowroom/render/draw_order.hpp"
#include "glowroom/scene/sky.hpp"

namespace glowroom {
namespace {

View reflectedIn(const PlacedPane& mirror, View view) {
  vec3 normal = mirror.normal();
  if (glm::dot(normal, view.lens.eye() - mirror.centre()) < 0) normal = -normal;
  view.keep = vec4(normal, -glm::dot(normal, mirror.centre()));
  view.lens.view *= mat4(1) - 2.0F * glm::outerProduct(vec4(normal, 0), view.keep);
  view.lens.near = Lens{}.near;
  return view;
}

}  // namespace

Renderer::Renderer(Context& context)
    : context_(context),
      device_(context.device()),
      room_(device_),
      view_(device_),
      lamp_(context),
      postProcess_(device_) {}

const gl::Target& Renderer::draw(const FrameSnapshot& snapshot, const std::shared_ptr<const Lightmap>& light,
                                 const RenderOptions& options) {
  const RenderScene& renderScene = *snapshot.renderScene;
  const float scale = options.quality == Quality::Low ? 0.5F : options.quality == Quality::Medium ? 0.75F : 1;
  const View view{snapshot.lens, glm::max(ivec2(vec2(options.size) * scale), 1)};
  const bool moving = snapshot.cameraMoving || options.editing;
  // The --show views are read as numbers, so they get all their bits.
  const GLenum format = options.show == Show::Final ? device_.sceneFormat() : GL_RGBA16F;
  const Job job{snapshot, {.samples = scale < 1 && moving ? 1 : 4, .cached = !moving, .format = format}, options.show};
  std::erase_if(panes_, [&](const auto& entry) {
    return std::ranges::count(renderScene.panes, entry.first, &PlacedPane::node) == 0;
  });
  if (std::ranges::none_of(renderScene.drawables, &Drawable::seeThrough)) seeThrough_.reset();
  output_.ensure(GL_RGBA8, options.size);

  room_.update(snapshot, light);
  const Frame& frame = frame_ = view_.draw(room_, snapshot, view, job.detail);
  if (options.show == Show::Final) {
    drawEffects(job, frame, view);
    postProcess_.draw(output_, frame, snapshot.display);
  } else if (options.show == Show::Outside) {
    postProcess_.drawPicture(output_, room_.assets().picture(renderScene.outsidePicture),
                             Sky::at(renderScene.outside.hour).meanColor());
  } else if (options.show <= Show::Thickness) {
    inspectWax(job, frame);
    postProcess_.drawPlain(output_, frame.color, false);
  } else {
    const auto window = std::ranges::find(renderScene.panes, "window", &PlacedPane::node);
    const auto steamView =
        static_cast<SteamView>(1 + static_cast<int>(options.show) - static_cast<int>(Show::Gradient));
    if (!renderScene.panes.empty())
      drawPane(job, window == renderScene.panes.end() ? 0 : window - renderScene.panes.begin(), frame, view, steamView);
    postProcess_.drawPlain(output_, renderScene.panes.empty() ? 0 : frame.color, options.show == Show::Blur);
  }
  return output_;
}

void Renderer::drawEffects(const Job& job, const Frame& frame, const View& view) {
  const RenderScene& renderScene = *job.snapshot.renderScene;
  const std::vector<Transparent> order = backToFront(renderScene, view);
  std::vector<const Drawable*> parts;
  for (auto item = order.begin(); item != order.end(); ++item) {
    if (item->kind == Transparent::Kind::Pane) {
      const PlacedPane& pane = renderScene.panes[item->index];
      if (inView(pane.localBounds(), view.clipFromWorld() * pane.worldFromPane))
        drawPane(job, item->index, frame, view, SteamView::Final);
    } else if (item->kind == Transparent::Kind::Lamp) {
      lamp_.draw(frame, job.snapshot.lamps[item->index], renderScene.lamps[item->index].worldFromLamp,
                 surroundingsAt(job.snapshot, item->centre));
    } else {
      // Parts that follow each other share one pass.
      parts.push_back(&renderScene.drawables[item->index]);
      if (item + 1 != order.end() && item[1].kind == item->kind) continue;
      if (!seeThrough_) seeThrough_.emplace(device_);
      seeThrough_->draw(room_, frame, view, std::exchange(parts, {}), job.detail);
    }
  }
}

void Renderer::drawPane(const Job& job, std::size_t index, const Frame& frame, const View& view, SteamView steamView) {
  const PlacedPane& pane = job.snapshot.renderScene->panes[index];
  PaneRenderer& renderer = panes_.try_emplace(pane.node, context_).first->second;
  std::optional<Frame> reflection;
  if (pane.mirror) {
    if (!renderer.reflection) renderer.reflection.emplace(device_);
    const View reflected = reflectedIn(pane, view);
    reflection = renderer.reflection->draw(room_, job.snapshot, reflected, job.detail);
    drawEffects(job, *reflection, reflected);
  } else {
    renderer.reflection.reset();
  }
  renderer.steam.draw(frame, job.snapshot.panes[index], pane.worldFromPane, surroundingsAt(job.snapshot, pane.centre()),
                      steamView, reflection ? &*reflection : nullptr);
}

void Renderer::inspectWax(const Job& job, const Frame& frame) {
  glClearTexImage(frame.color, 0, GL_RGBA, GL_FLOAT, nullptr);
  const View view{job.snapshot.lens, frame.size};
  for (const Transparent& item : backToFront(*job.snapshot.renderScene, view)) {
    if (item.kind != Transparent::Kind::Lamp) continue;
    lamp_.draw(frame, job.snapshot.lamps[item.index], job.snapshot.renderScene->lamps[item.index].worldFromLamp, {},
               static_cast<LampView>(job.show));
  }
}

Surroundings Renderer::surroundingsAt(const FrameSnapshot& snapshot, vec3 point) const {
  Surroundings around{.ambient = 0.1F * glm::mix(room_.skyLight(), vec3(luminance(room_.skyLight())), 0.3F) + 0.004F,
                      .lights = {},
                      .reflections = room_.reflections()};
  for (std::size_t i = 0; i < snapshot.lamps.size(); ++i) {
    const PlacedLamp& lamp = snapshot.renderScene->lamps[i];
    around.lights.push_back({lamp.centre(), lamp.strength() * snapshot.lamps[i].light(), snapshot.lamps[i].power});
  }
  for (const PlacedLight& light : snapshot.renderScene->lights) around.lights.push_back({light.position, light.color});

  // The brightest get a place of their own, and the faint and distant only add to the glow all round.
  const auto received = [&](const Surroundings::Light& light) {
    return light.color / (square(glm::distance(light.position, point)) + 0.1F);
  };
  std::ranges::stable_sort(around.lights, std::greater(),
                           [&](const auto& light) { return luminance(received(light)) + light.warmth; });
  const auto faint = [&](const Surroundings::Light& light) {
    return light.warmth == 0 && luminance(received(light)) < 0.06F;
  };
  while (!around.lights.empty() && (around.lights.size() > Surroundings::kMaxLights || faint(around.lights.back()))) {
    around.ambient += 0.08F * received(around.lights.back());
    around.lights.pop_back();
  }
  return around;
}

}  // namespace glowroom
