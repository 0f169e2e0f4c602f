#include "glowroom/effects/lamp/lamp_uniforms.hpp"

#include "glowroom/effects/common/screen_region.hpp"

namespace glowroom {
namespace {

namespace shader = glsl::lamp;

static_assert(shader::VIEW_NORMALS == static_cast<int>(LampView::Normals) &&
              shader::VIEW_STEPS == static_cast<int>(LampView::Steps));
static_assert(shader::MAX_BUBBLES == kMaxBubbles);

/// Of a polygon round a circle.
float proxyRadius(float radius) { return radius / std::cos(kPi / shader::PROXY_SIDES) + 1e-4F; }

vec2 blendOf(float width) { return {std::max(width, 1e-6F), 0.5F / std::max(width, 1e-6F)}; }

shader::Bottle bottleOf(const LampShot& shot) {
  return {.upperCone = shot.vessel.upperCone,
          .lowerCone = shot.vessel.lowerCone,
          .bottom = Vessel::kBottom,
          .top = Vessel::kTop,
          .liquidTop = Vessel::kLiquidTop,
          .bottomRadius = shot.vessel.radiusAt(Vessel::kBottom),
          .maxDistance = shot.params.maxDistance,
          .waxBlend = blendOf(shot.params.blend()),
          .coneBlend = blendOf(shot.vessel.blend),
          .vesselBlend = blendOf(shot.params.vesselBlend)};
}

shader::Camera cameraOf(const LampShot& shot) {
  const Bounds box = shot.vessel.bounds();
  return {.eye = shot.eye,
          .pixelAngle = shot.frame.pixelAngle(),
          .gapToBottle = glm::distance(shot.eye, glm::clamp(shot.eye, box.min, box.max)),
          .inside = shot.eyeInside()};
}

shader::TraceLimits limitsOf(const LampParams& params) {
  constexpr shader::TraceLimits kToConvergence{.maxSteps = 4000, .threshold = 2e-7F};
  return params.tracer == Tracer::Exact ? kToConvergence : shader::TraceLimits{params.steps, params.threshold};
}

shader::Material materialOf(const LampShot& shot) {
  const Palette& palette = shot.pose.palette;
  const vec4 liquid(1, 1, 1, shot.params.liquid ? 1 : 0);
  return {.base = palette.base,
          .outer = palette.outer,
          .liquidTop = palette.liquidTop * liquid,
          .liquidBottom = palette.liquidBottom * liquid,
          .ambient = shot.surroundings.ambient,
          .glow = shot.params.glow * shot.pose.power,
          .density = shot.params.density,
          .melt = shot.pose.melt};
}

shader::ClassicShading classicOf(const LampParams& params) {
  constexpr float kNarrowest = 1e-5F;  // the shader divides by the gap between the edges
  return {.lightHeight = params.lightHeight,
          .heightScale = params.heightScale,
          .heightWeight = params.heightWeight,
          .edge0 = params.edge0,
          .edge1 = std::abs(params.edge1 - params.edge0) < kNarrowest ? params.edge0 + kNarrowest : params.edge1,
          .rimPower = params.rimPower};
}

}  // namespace

bool LampShot::eyeInside() const {
  return eye.y > Vessel::kBottom && eye.y < Vessel::kTop &&
         std::hypot(eye.x, eye.z) < 1.01F * vessel.radiusAt(eye.y) + 2e-4F;
}

std::vector<vec2> LampShot::proxyRings() const {
  std::vector<vec2> rings{{0, Vessel::kBottom}};
  for (const vec2 point : vessel.profile()) rings.emplace_back(proxyRadius(point.x), point.y);
  rings.emplace_back(0, Vessel::kTop);
  return rings;
}

ivec4 LampShot::region() const {
  const float radius = proxyRadius(vessel.widest());
  const Bounds proxy{{-radius, Vessel::kBottom, -radius}, {radius, Vessel::kTop, radius}};
  return screenRegion(frame.size, proxy, frame.clipFromWorld() * worldFromLamp);
}

shader::LampUniforms lampUniforms(const LampShot& shot, const Backdrop& backdrop, int shapeCount) {
  const vec2 uvPerPixel = backdrop.picture.texture != 0 ? backdrop.picture.uvPerPixel() : vec2(0);
  const vec4 filled = grown(backdrop.region, -1);  // so that filtering reads nothing from outside the copy
  shader::LampUniforms uniforms{.bottle = bottleOf(shot),
                                .camera = cameraOf(shot),
                                .limits = limitsOf(shot.params),
                                .material = materialOf(shot),
                                .classic = classicOf(shot.params),
                                .clipFromLamp = shot.frame.clipFromWorld() * shot.worldFromLamp,
                                .worldFromLamp = mat3(shot.worldFromLamp),
                                .backdropScale = vec2(shot.frame.size) * uvPerPixel,
                                .backdropMin = vec2(filled) * uvPerPixel,
                                .backdropMax = vec2(filled.z, filled.w) * uvPerPixel,
                                .hasEnvironment = shot.surroundings.reflections != 0,
                                .refracts = shot.params.look == Look::Physical,
                                .debugView = static_cast<int>(shot.view),
                                .shapeCount = shapeCount,
                                .bubbleCount = 0,
                                .bubbles = {},
                                .proxyRings = {}};
  uniforms.bubbleCount = glsl::fill(uniforms.bubbles, shot.pose.bubbles);
  glsl::fill(uniforms.proxyRings, shot.proxyRings(), [](vec2 ring) { return vec4(ring, 0, 0); });
  return uniforms;
}

}  // namespace glowroom
