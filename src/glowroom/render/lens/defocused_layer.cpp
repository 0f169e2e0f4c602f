#include "glowroom/render/lens/defocused_layer.hpp"

#include <bit>

#include "glowroom/effects/common/screen_region.hpp"
#include "lens/layer.h"

namespace glowroom {

using namespace glsl::lens;

FlatEffect::FlatEffect(const PosedEffect& effect, bool isOpening, const View& view)
    : region(screenRegion(view.size, effect.bounds, view.clipFromWorld() * effect.worldFromEffect)) {
  mat4 worldFromPlane = isOpening ? effect.worldFromEffect : glm::inverse(view.lens.view);
  worldFromPlane[3] = vec4(effect.centre(), 1);
  plane = view.depthOfPlane(worldFromPlane);
  if (!isOpening && transformPoint(view.lens.view, effect.centre()).z > -view.lens.near) return;  // the eye is in it

  const Focus focus = view.focus();
  Bounds dioptres;
  for (const ivec2 corner :
       {ivec2(region.x, region.y), {region.z, region.y}, {region.x, region.w}, {region.z, region.w}})
    dioptres.add(vec3(dioptresAt(focus, glm::dot(plane, vec3(vec2(corner) / vec2(view.size), 1)))));
  minBlur = blurRadius(focus, std::clamp(view.lens.focus, dioptres.min.x, dioptres.max.x));
  maxBlur = std::max(blurRadius(focus, dioptres.min.x), blurRadius(focus, dioptres.max.x));
}

Frame DefocusedLayer::begin(const Frame& frame) {
  sharp_.ensure("effect layer", {.size = frame.size, .mipmaps = true});
  sharp_.clear(vec4(0));
  Frame layered = frame;
  layered.layer = sharp_.id();
  layered.nearDepth = frame.nearestDepth();
  layered.depth = 0;
  return layered;
}

void DefocusedLayer::finish(const Frame& frame, const View& view, const FlatEffect& effect) {
  device_.timers.startPass("defocus");
  const int level = static_cast<int>(std::bit_width(static_cast<unsigned>(DiscBlur::scaleFor(effect.minBlur)))) - 1;
  if (level > 0) glGenerateTextureMipmap(sharp_.id());
  const ivec4 region = grown(effect.region, static_cast<int>(effect.maxBlur) + (2 << level));
  View needed = view;
  needed.region = grown(region, 2 << level);
  DiscBlur{.source = sharp_.id(), .level = level, .subject = effect.plane}.draw(device_, needed.reduced(1 << level),
                                                                                blurred_);

  device_.use("lens/layer.frag", compositor_.begin(device_, frame, gl::Depth::Test));
  device_.set(uLayer, {.extent = vec4(region) / vec4(frame.size, frame.size), .plane = effect.plane});
  device_.bind(uLayerColor, blurred_.id(), gl::Sampling::Linear);
  device_.draw(GL_TRIANGLE_STRIP, 4);
}

}  // namespace glowroom
