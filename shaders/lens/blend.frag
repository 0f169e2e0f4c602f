// Depth of field, step 4: the blur replaces the pixels that it should, in place.
#pragma vertex "lens/tile.vert"
#pragma variant EDGES  // also widen the edges that effects are cut by: see Frame::nearDepth
#include "common/packing.glsl"
#include "lens/depth_of_field.h"
#include "lens/spiral.glsl"

layout(location = 0) out vec3 oColor;
layout(location = 1) out float oNearDepth;
layout(location = 2) out float oNearCoverage;

float depthAt(float dioptres) {
  return dioptres > 0.0 ? (dioptres - uField.focus.dioptresAtNoDepth) / uField.focus.dioptresPerDepth : 1.0;
}

// The two surfaces that have the same mean, variance and skew as all that a pixel shows: the dioptres of the near and
// the far one, and the near one's share. It is exact for two, and changes smoothly as a third comes in.
vec3 twoSurfaces(vec4 moments) {
  float mean = moments.x;
  float deviation = sqrt(moments.y - square(mean));
  float skew = 0.5 * (moments.z - mean * (3.0 * moments.y - 2.0 * square(mean))) / (deviation * square(deviation));
  float root = sqrt(1.0 + square(skew));
  vec3 surfaces = vec3(mean + deviation * (skew + vec2(root, -root)), 0.5 - 0.5 * skew / root);
  bool farIsOutside = moments.w > 0.5 * (1.0 - surfaces.z);
  return vec3(surfaces.x, farIsOutside ? 0.0 : max(surfaces.y, 0.01), surfaces.z);
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec2 uv = gl_FragCoord.xy * uField.uvPerPixel;
  float nearDepth = texelFetch(uSharpNearDepth, pixel, 0).r;
  float dioptres = dioptresAt(uField.focus, nearDepth);
  float radius = roomBlurRadius(uField.focus, dioptres);
  vec4 blurred = textureLod(uGathered, uv, 0.0);
  vec4 moments = textureLod(uMoments, uv, 0.0);
  // Filtering brings in a little of a blurred background, which must not soften a sharp thing before it.
  const float WELL_IN_FRONT = 0.03;  // dioptres
  float spreadsHere = blurred.a * saturate(1.0 - (dioptres - moments.x) / WELL_IN_FRONT);
  float weight = max(blurredShare(radius), spreadsHere);
  oColor = dithered(mix(texelFetch(uSharpColor, pixel, 0).rgb, blurred.rgb, weight), DITHER_EFFECT);
  if (!EDGES) return;

  // A slight blur keeps the exact edges of the samples, but a fringe over a sharp thing counts to its very end.
  const float MIN_WEIGHT = 0.9, MIN_VARIANCE = 0.0008, WIDE = 1.5, FAINT = 0.1;
  bool edge = moments.y - square(moments.x) > MIN_VARIANCE;
  bool soft = radius > WIDE || (edge && (weight > MIN_WEIGHT || (radius == 0.0 && weight > FAINT)));
  vec3 surfaces = edge ? twoSurfaces(moments) : vec3(moments.xx, 1.0);
  oNearDepth = soft ? depthAt(surfaces.x) : nearDepth;
  oNearCoverage = soft ? surfaces.z : texelFetch(uSharpCoverage, pixel, 0).r;
  gl_FragDepth = soft ? depthAt(surfaces.y) : texelFetch(uSharpFarDepth, pixel, 0).r;
}
