#include "glowroom/render/renderer.hpp"

#include "glowroom/effects/common/screen_region.hpp"
#include "glowroom/outdoors/sky.hpp"
#include "glowroom/render/surroundings.hpp"

namespace glowroom {
namespace {

/// Only what the glass shows is drawn, and enough round it for an effect to blur.
View viewIn(const Opening& mirror, const View& view) {
  constexpr int kStep = 64;  // pixels, so that an orbit seldom changes the region
  const ivec4 glass = screenRegion(view.size, mirror.localBounds(), view.clipFromWorld() * mirror.worldFromOpening);
  View reflected = view.reflectedIn(mirror.worldFromOpening);
  reflected.region = kStep * blocksTouched(grown(glass, view.size.y / 7), kStep);
  return reflected;
}

std::pair<const EffectType*, std::string> rendererKey(const PosedEffect& effect) {
  return {effect.type, effect.type->traits.rendererPerNode ? effect.node : ""};
}

}  // namespace

Renderer::Renderer(Context& context)
    : context_(context), device_(context.device()), room_(device_), view_(device_), postProcess_(device_) {}

const gl::Target& Renderer::draw(const FrameSnapshot& snapshot, const std::shared_ptr<const Lightmap>& light,
                                 const RenderOptions& options) {
  const RenderScene& renderScene = *snapshot.renderScene;
  const float scale = options.quality == Quality::Low ? 0.5F : options.quality == Quality::Medium ? 0.75F : 1;
  const View view{snapshot.lens, glm::max(ivec2(vec2(options.size) * scale), 1), snapshot.display.defocus};
  const bool moving = snapshot.cameraMoving || options.editing;
  // The --show views are read as numbers, so they get all their bits.
  const GLenum format = options.show == kShowFinal ? device_.sceneFormat() : GL_RGBA16F;
  const Job job{snapshot,
                snapshot.emissions(),
                {.samples = scale < 1 && moving ? 1 : glsl::room::SAMPLES, .cached = !moving, .format = format}};
  dropUnused(snapshot);
  output_.ensure(GL_RGBA8, options.size);

  room_.update(snapshot.renderScene, job.emissions, light);
  if (options.show == kShowFinal) {
    frame_ = drawView(job, view_, view);
    postProcess_.draw(output_, frame_, snapshot.display);
    return output_;
  }
  frame_ = view_.draw(room_, snapshot, view, job.detail);
  if (options.show == kShowOutside) {
    postProcess_.drawPicture(output_, room_.assets().picture(renderScene.outsidePicture),
                             Sky::at(renderScene.outside.hour).meanColor());
  } else {
    drawDebugView(job, view, options.show);
  }
  return output_;
}

void Renderer::dropUnused(const FrameSnapshot& snapshot) {
  std::erase_if(effects_,
                [&](const auto& entry) { return std::ranges::count(snapshot.effects, entry.first, rendererKey) == 0; });
  std::erase_if(mirrors_, [&](const auto& entry) {
    const Opening* opening = snapshot.renderScene->openingOf(entry.first);
    return opening == nullptr || !opening->mirror;
  });
  if (std::ranges::none_of(snapshot.renderScene->drawables, &Drawable::seeThrough)) seeThrough_.reset();
}

Frame Renderer::drawView(const Job& job, ViewCache& cache, const View& view) {
  const std::vector<Transparent> order = backToFront(job.snapshot, view);
  RoomDetail detail = job.detail;
  detail.keepSharpDepth = std::ranges::any_of(order, [&](const Transparent& item) {
    return item.effect != nullptr && !FlatEffect(*item.effect, item.opening != nullptr, view).sharp();
  });
  const Frame frame = cache.draw(room_, job.snapshot, view, detail);
  for (PlanarReflection& reflection : cache.reflections()) drawReflectedEmitters(job, reflection, frame);

  std::vector<const Drawable*> parts;
  for (auto item = order.begin(); item != order.end(); ++item) {
    if (item->effect != nullptr) {
      drawThroughLens(job, *item, frame, view, cache.sharpDepth());
      continue;
    }
    // Parts that follow each other share one pass.
    parts.push_back(item->part);
    if (item + 1 != order.end() && item[1].part != nullptr) continue;
    if (!seeThrough_) seeThrough_.emplace(device_);
    seeThrough_->draw(room_, frame, view, std::exchange(parts, {}), job.detail);
  }
  return frame;
}

void Renderer::drawReflectedEmitters(const Job& job, PlanarReflection& reflection, const Frame& frame) {
  const View& mirrored = reflection.mirroredView();
  std::size_t drawn = 0;
  for (const Emitter& emitter : job.snapshot.renderScene->emitters) {
    const PosedEffect& effect = *std::ranges::find(job.snapshot.effects, emitter.node, &PosedEffect::node);
    if (!mirrored.keeps(effect.centre()) || !mirrored.mayShow(effect.bounds, effect.worldFromEffect)) continue;
    if (++drawn > limits::kReflectedEmitters) break;
    const FlatEffect flat(effect, false, mirrored);
    drawEffect(job, effect, reflection.beginEffect(flat), mirrored);
    reflection.addEffect(frame, flat);
  }
}

void Renderer::drawThroughLens(const Job& job, const Transparent& item, const Frame& frame, const View& view,
                               GLuint sharpDepth) {
  const FlatEffect flat(*item.effect, item.opening != nullptr, view);
  if (flat.sharp()) return drawEffect(job, *item.effect, frame, view);
  // A mirror's layer is in use while what it shows is drawn.
  DefocusedLayer& layer = layers_.try_emplace(view.mirrored(), device_).first->second;
  drawEffect(job, *item.effect, layer.begin(frame, sharpDepth, flat), view);
  layer.finish(frame, view, flat);
}

void Renderer::drawEffect(const Job& job, const PosedEffect& effect, const Frame& frame, const View& view,
                          int debugView) {
  const RenderScene& renderScene = *job.snapshot.renderScene;
  std::optional<Frame> reflection;
  if (const Opening* opening = renderScene.openingOf(effect.node); opening != nullptr && opening->mirror) {
    reflection = drawView(job, mirrors_.try_emplace(effect.node, device_).first->second, viewIn(*opening, view));
  }
  std::unique_ptr<EffectRenderer>& renderer = effects_[rendererKey(effect)][view.scale];
  if (!renderer) renderer = effect.type->makeRenderer(context_);
  renderer->draw({frame, effect.pose, effect.worldFromEffect,
                  surroundingsAt(effect.centre(), renderScene, job.emissions, room_), debugView,
                  reflection ? &*reflection : nullptr});
}

void Renderer::drawDebugView(const Job& job, const View& view, std::string_view name) {
  for (const NodeType* type : effectTypes()) {
    const std::span<const DebugView> views = type->effect->traits.debugViews;
    const auto shown = std::ranges::find(views, name, &DebugView::name);
    if (shown == views.end()) continue;
    const int number = 1 + static_cast<int>(shown - views.begin());
    const auto first = std::ranges::find(job.snapshot.effects, type->effect, &PosedEffect::type);
    if (shown->fillsFrame && first != job.snapshot.effects.end()) {
      drawEffect(job, *first, frame_, view, number);
    } else {
      glClearTexImage(frame_.color, 0, GL_RGBA, GL_FLOAT, nullptr);
      for (const Transparent& item : backToFront(job.snapshot, view)) {
        if (item.effect != nullptr && item.effect->type == type->effect)
          drawEffect(job, *item.effect, frame_, view, number);
      }
    }
    postProcess_.drawPlain(output_, frame_.color, shown->isLight);
  }
}

}  // namespace glowroom
