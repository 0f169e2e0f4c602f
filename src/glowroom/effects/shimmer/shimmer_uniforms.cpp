#include "glowroom/effects/shimmer/shimmer_uniforms.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace glowroom {
namespace {

namespace shader = glsl::shimmer;

static_assert(shader::WAVES == Plume::kWaves && shader::VORTICES == Plume::kVortices &&
              shader::RIBBONS == Plume::kRibbons);
static_assert(shader::MAX_LIGHTS == Surroundings::kMaxLights);
static_assert(shader::VIEW_VAPOUR == static_cast<int>(ShimmerView::Vapour) &&
              shader::VIEW_DEFLECTION == static_cast<int>(ShimmerView::Deflection));

/// From clip space to that of a texture whose corner is at `corner` of the frame, and which covers `pixels` of it.
mat4 cropTo(ivec2 corner, ivec2 pixels, ivec2 frameSize) {
  const vec2 scale = vec2(frameSize) / vec2(pixels);
  const vec2 offset = scale - 1.0F - 2.0F * vec2(corner) / vec2(pixels);
  return glm::scale(glm::translate(mat4(1), vec3(offset, 0)), vec3(scale, 1));
}

/// Of the nearest corner of the column's box, in clip space. Whatever is nearer than that hides all of the column.
float nearestDepth(const ShimmerShot& shot) {
  const Bounds box = Plume::bounds(shot.pose.params);
  float nearest = 1;
  for (int i = 0; i < 8; ++i) {
    const vec4 clip = shot.clipFromBox * vec4(box.corner(i), 1);
    nearest = std::min(nearest, clip.w > 0 ? clip.z / clip.w : -1);
  }
  return std::max(nearest, -1.0F);
}

shader::Column columnOf(const ShimmerShot& shot) {
  const ShimmerParams& params = shot.pose.params;
  return {.radius = params.radius,
          .height = params.height,
          .reach = Plume::bounds(params).max.x,
          .curlSize = Plume::curlSize(params),
          .albedo = params.color.linear(),
          .vapour = params.vapour,
          .refraction = glm::radians(params.refraction)};
}

}  // namespace

mat4 ShimmerShot::turnToEye() const {
  const vec3 eye = transformPoint(glm::inverse(worldFromShimmer), frame.eye());
  return glm::rotate(mat4(1), std::atan2(eye.x, eye.z), vec3(0, 1, 0));
}

int ShimmerShot::pixelsPerTexel() const {
  constexpr int kMaxTexels = 200;
  return std::max(2, 1 + std::max(region.z - region.x, region.w - region.y) / kMaxTexels);
}

float ShimmerShot::maxShift() const {
  constexpr float kStrongestFold = 3;  // of the usual deflection
  return kStrongestFold * glm::radians(pose.params.refraction) / frame.pixelAngle();
}

ivec4 ShimmerShot::copied() const {
  const float reach = std::min(maxShift(), static_cast<float>(frame.size.x + frame.size.y));
  return glm::clamp(grown(region, static_cast<int>(reach) + 1), ivec4(0), ivec4(frame.size, frame.size));
}

shader::ShimmerUniforms shimmerUniforms(const ShimmerShot& shot, ivec2 sumsSize, ivec2 copySize) {
  const Frame& frame = shot.frame;
  const ivec2 sumPixels = sumsSize * shot.pixelsPerTexel();
  const ivec4 copied = shot.copied();
  const mat4 viewFromShimmer = frame.view * shot.worldFromShimmer;
  shader::ShimmerUniforms uniforms{.column = columnOf(shot),
                                   .viewFromShimmer = viewFromShimmer,
                                   .sumClipFromView = cropTo(shot.region, sumPixels, frame.size) * frame.projection,
                                   .viewFromPixel = viewFromPixel(frame),
                                   .worldFromView = glm::inverse(mat3(frame.view)),
                                   .ambient = shot.surroundings.ambient,
                                   .hasEnvironment = shot.surroundings.reflections != 0,
                                   .frameSize = frame.size,
                                   .regionMin = shot.region,
                                   .regionMax = {shot.region.z, shot.region.w},
                                   .sumUvPerPixel = 1.0F / vec2(sumPixels),
                                   .copyMin = copied,
                                   .copyMax = {copied.z, copied.w},
                                   .copyUvPerPixel = 1.0F / vec2(copySize),
                                   .invDistanceFromDepth = vec2(2, frame.projection[2][2] - 1) / frame.projection[3][2],
                                   .pixelsPerTexel = static_cast<float>(shot.pixelsPerTexel()),
                                   .pixelAngle = frame.pixelAngle(),
                                   .maxShift = shot.maxShift(),
                                   .nearestDepth = nearestDepth(shot),
                                   .scale = glm::length(vec3(viewFromShimmer[1])),
                                   .debugView = static_cast<int>(shot.view),
                                   .lightCount = 0,
                                   .lights = {},
                                   .waves = {},
                                   .vortices = {},
                                   .ribbons = {}};
  uniforms.lightCount = glsl::fill(uniforms.lights, shot.surroundings.lights, [&](const Surroundings::Light& light) {
    return shader::Light{transformPoint(frame.view, light.position), light.color};
  });
  const Plume plume = shot.pose.plume();
  glsl::fill(uniforms.waves, plume.waves, [](const Plume::Wave& wave) {
    return shader::Wave{wave.wavevector, wave.displacement, wave.phase};
  });
  glsl::fill(uniforms.vortices, plume.vortices, [](const Plume::Vortex& vortex) {
    return shader::Vortex{vortex.centre, vortex.axis, vortex.angle, vortex.radius};
  });
  glsl::fill(uniforms.ribbons, plume.ribbons, [](const Plume::Ribbon& ribbon) {
    return shader::Ribbon{ribbon.root, ribbon.heading, ribbon.puffWavenumbers, ribbon.puffPhases};
  });
  return uniforms;
}

}  // namespace glowroom
