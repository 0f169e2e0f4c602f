// The last pass: bends the picture by the sums that ribbon.frag has made, and lays the vapour over it.
#pragma vertex "shimmer/column.vert"
#include "common/composite.glsl"
#include "shimmer/depth.glsl"
#include "shimmer/vapour.glsl"

in vec3 vRadiance;
out vec4 oColor;

const float MIN_SHIFT = 0.05;  // pixels; less than these would not show
const float MIN_OPTICAL_DEPTH = 0.0002;

// Screen-space refraction by `shift` pixels, premultiplied by alpha: 0 where the frame should stay as it is.
vec4 refracted(vec2 shift, float airDistance) {
  if (length(shift) < MIN_SHIFT) return vec4(0.0);
  vec2 source = gl_FragCoord.xy + shift * min(uShimmer.maxShift / length(shift), 1.0);
  source = clamp(source, uShimmer.copyMin + 0.5, uShimmer.copyMax - 0.5);
  // What stands in front of the hot air must not be smeared into it.
  vec4 depths = textureGather(uDepth, source / uShimmer.frameSize);
  float nearest = min(min(depths.x, depths.y), min(depths.z, depths.w));
  if (nearerThan(nearest, airDistance)) return vec4(0.0);
  return vec4(textureLod(uBehind, (source - uShimmer.copyMin) * uShimmer.copyUvPerPixel, 0.0).rgb, 1.0);
}

void main() {
  Sheet sum = unpackSheet(textureLod(uSums, (gl_FragCoord.xy - uShimmer.regionMin) * uShimmer.sumUvPerPixel, 0.0));
  vec2 shift = sum.deflection / uShimmer.pixelAngle;
  float thickness = opticalDepth(uShimmer.column, sum.hotAir);
  if (length(shift) < MIN_SHIFT && thickness < MIN_OPTICAL_DEPTH) discard;  // most of the rectangle is still air

  // The sums are coarser than the frame, so they spill a little over the edge of a thing in front.
  float meanDistance = distanceToOrigin() + sum.moment / max(sum.hotAir, 1e-6);
  if (nearerThan(texelFetch(uDepth, ivec2(gl_FragCoord.xy), 0).r, meanDistance)) discard;

  float opacity = 1.0 - exp(-thickness);  // the Beer-Lambert law
  vec4 color = mix(refracted(shift, meanDistance), vec4(vRadiance, 1.0), opacity);

  if (uShimmer.debugView == VIEW_VAPOUR) color = vec4(vec3(sqrt(opacity)), opacity);
  if (uShimmer.debugView == VIEW_DEFLECTION)
    color = vec4(abs(sum.deflection) / max(uShimmer.column.refraction, 1e-9), 0.0, 0.0);
  oColor = composite(color);
}
