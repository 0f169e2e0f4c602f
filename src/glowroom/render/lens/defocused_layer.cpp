#include "glowroom/render/lens/defocused_layer.hpp"

#include "glowroom/effects/common/screen_region.hpp"
#include "lens/layer.h"

namespace glowroom {

using namespace glsl::lens;

namespace {

/// The mipmap that the blur is drawn at. It also reads the next.
int levelOf(const FlatEffect& effect) { return std::ilogb(DiscBlur::scaleFor(effect.minBlur)); }

/// All that the blur reads, in whole texels of those mipmaps.
ivec4 areaOf(const FlatEffect& effect, ivec2 size) {
  const int block = 2 << levelOf(effect);
  const ivec4 read = grown(effect.region, 2 * static_cast<int>(effect.maxBlur) + 5 * block);
  return glm::min(block * blocksTouched(read, block), ivec4(size, size));
}

}  // namespace

FlatEffect::FlatEffect(const PosedEffect& effect, bool isOpening, const View& view)
    : region(screenRegion(view.size, effect.bounds, view.clipFromWorld() * effect.worldFromEffect)) {
  mat4 worldFromPlane = isOpening ? effect.worldFromEffect : glm::inverse(view.lens.view);
  worldFromPlane[3] = vec4(effect.centre(), 1);
  plane = view.depthOfPlane(worldFromPlane);
  const float ahead = -transformPoint(view.lens.view, effect.centre()).z;
  if (!isOpening && ahead < 2 * view.lens.near) return;  // the eye is in it

  const Focus focus = view.focus();
  constexpr float kNeighbourhood = 0.1F;  // dioptres
  const float reach = 0.5F * glm::length(transformVector(effect.worldFromEffect, effect.bounds.size() * vec3(1, 0, 0)));
  const float ownDepth = isOpening ? 0 : 1 / std::max(ahead - reach, 0.5F * ahead) - 1 / ahead;
  front = plane + vec3(0, 0, (kNeighbourhood + ownDepth) / focus.dioptresPerDepth);
  Bounds dioptres;
  for (const ivec2 corner :
       {ivec2(region.x, region.y), {region.z, region.y}, {region.x, region.w}, {region.z, region.w}})
    dioptres.add(vec3(dioptresAt(focus, glm::dot(plane, vec3(vec2(corner) / vec2(view.size), 1)))));
  minBlur = blurRadius(focus, std::clamp(view.lens.focus, dioptres.min.x, dioptres.max.x));
  maxBlur = std::max(blurRadius(focus, dioptres.min.x), blurRadius(focus, dioptres.max.x));
}

Frame DefocusedLayer::begin(const Frame& frame, GLuint sharpDepth, const FlatEffect& effect) {
  device_.timers.startPass("defocus");
  sharp_.ensure("effect layer", {.size = frame.size, .mipmaps = true});
  finer_.attach({sharp_.id()});
  device_.clear(finer_, areaOf(effect, frame.size));
  coverage_.ensure("effect coverage", {.format = GL_R8, .size = frame.size});
  if (depth_.ensure("effect depth", {.format = GL_DEPTH_COMPONENT24, .size = frame.size}))
    depthFramebuffer_.attach({coverage_.id()}, depth_.id());
  device_.beginPass(depthFramebuffer_, frame.size, {.depth = gl::Depth::Write, .region = grown(effect.region, 2)});
  device_.use("lens/layer_depth.frag");
  device_.set(uLayer, {.extent = {}, .front = effect.front, .antiAliased = frame.nearCoverage != 0});
  device_.bind(uSharpDepth, sharpDepth);
  device_.bind(uBlurredDepth, frame.depth);
  device_.bind(uBlurredNearDepth, frame.nearestDepth());
  device_.bind(uBlurredCoverage, frame.nearCoverage);
  device_.drawScreen();

  Frame layered = frame;
  layered.layer = sharp_.id();
  layered.depth = depth_.id();
  layered.nearDepth = frame.nearestDepth();
  layered.nearCoverage = coverage_.id();
  return layered;
}

/// glGenerateTextureMipmap would make them of the whole picture.
void DefocusedLayer::makeMipmaps(ivec4 area, int levels) {
  for (int level = 1; level <= levels && largest(vec3(sharp_.size() >> level, 0)) > 0; ++level, area /= 2) {
    glNamedFramebufferTexture(finer_.id(), GL_COLOR_ATTACHMENT0, sharp_.id(), level - 1);
    glNamedFramebufferTexture(coarser_.id(), GL_COLOR_ATTACHMENT0, sharp_.id(), level);
    device_.beginPass(coarser_, sharp_.size());
    const ivec4 half = area / 2;
    glBlitNamedFramebuffer(finer_.id(), coarser_.id(), area.x, area.y, area.z, area.w, half.x, half.y, half.z, half.w,
                           GL_COLOR_BUFFER_BIT, GL_LINEAR);
  }
}

void DefocusedLayer::finish(const Frame& frame, const View& view, const FlatEffect& effect) {
  device_.timers.startPass("defocus");
  const int level = levelOf(effect);
  makeMipmaps(areaOf(effect, frame.size), level + 1);
  const ivec4 region = grown(effect.region, static_cast<int>(effect.maxBlur) + (2 << level));
  View needed = view;
  needed.region = grown(region, 2 << level);
  DiscBlur{.source = sharp_.id(), .level = level, .subject = effect.plane}.draw(device_, needed.reduced(1 << level),
                                                                                blurred_);

  device_.use("lens/layer.frag", compositor_.begin(device_, frame, gl::Depth::Test));
  device_.set(uLayer,
              {.extent = vec4(region) / vec4(frame.size, frame.size), .front = effect.front, .antiAliased = false});
  device_.bind(uLayerColor, blurred_.id(), gl::Sampling::Linear);
  device_.draw(GL_TRIANGLE_STRIP, 4);
}

}  // namespace glowroom
