// Depth of field, step 4: the blur replaces the pixels that it should, in place.
#pragma vertex "lens/tile.vert"
#pragma variant EDGES  // also widen the edges that effects are cut by: see Frame::nearDepth
#include "common/packing.glsl"
#include "lens/depth_of_field.h"

layout(location = 0) out vec3 oColor;
layout(location = 1) out float oNearDepth;
layout(location = 2) out float oNearCoverage;

float depthAt(float dioptres) {
  return dioptres > 0.0 ? (dioptres - uField.focus.dioptresAtNoDepth) / uField.focus.dioptresPerDepth : 1.0;
}

void main() {
  const float SHARP = 0.3, BLURRED = 0.9;  // texels; the reduced picture is about that soft by itself
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  float nearDepth = texelFetch(uSharpNearDepth, pixel, 0).r;
  float radius = roomBlurRadius(uField.focus, dioptresAt(uField.focus, nearDepth));
  vec4 blurred = textureLod(uGathered, gl_FragCoord.xy * uField.uvPerPixel, 0.0);
  float weight = max(smoothstep(SHARP, BLURRED, radius), blurred.a);
  oColor = dithered(mix(texelFetch(uSharpColor, pixel, 0).rgb, blurred.rgb, weight), DITHER_EFFECT);
  if (!EDGES) return;

  vec3 edge = texelFetch(uGatheredEdges, pixel / uField.scale, 0).xyz;
  bool soft = weight > 0.5 && edge.z > 0.0 && edge.z < 1.0;
  oNearDepth = soft ? depthAt(edge.x) : nearDepth;
  oNearCoverage = soft ? edge.z : texelFetch(uSharpCoverage, pixel, 0).r;
  gl_FragDepth = soft ? depthAt(edge.y) : texelFetch(uSharpFarDepth, pixel, 0).r;
}
