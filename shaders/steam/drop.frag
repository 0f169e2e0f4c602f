// One pixel of a drop, blended over the fog.
#pragma vertex "steam/drop.vert"
#include "common/coverage.glsl"
#include "steam/drop.glsl"
#include "steam/textures.glsl"

in vec2 vPlace;
in vec2 vPoint;
flat in float vTail;
flat in float vSeed;
flat in float vPixel;
flat in vec3 vIrradiance;
flat in vec2 vLightDirection;
out vec4 oColor;

// Screen-space refraction: what the picture shows through another point of the pane.
vec3 sceneThrough(vec2 point) {
  const float CLEAR_OF_FRAME = 0.48;  // of the pane's size, from its centre
  point = clamp(point, -CLEAR_OF_FRAME * uPane.size, CLEAR_OF_FRAME * uPane.size);
  vec2 pixel = saturate(screenUv(uPane.clipFromPane * vec4(point, 0.0, 1.0))) * uPane.frameSize;
  vec4 seen = textureLod(uSharp, pixel * uPane.sharpUvPerPixel, 0.0);
  // Where something stands in front of the glass, the blur fills in.
  return seen.rgb + (1.0 - seen.a) * blurredAt(gl_FragCoord.xy);
}

void main() {
  // 1. Shape. A drop smaller than a pixel fades.
  vec2 disc = toUnitDisc(vPlace, vTail, vSeed);
  float coverage = saturate((1.0 - length(disc)) / vPixel + 0.5) * min(1.0 / vPixel, 1.0);
  if (any(greaterThan(abs(vPoint), 0.5 * uPane.size))) coverage = 0.0;

  // 2. Lens.
  vec3 seen = sceneThrough(vPoint + lensDeflection(disc) * abs(uPane.eye.z));

  // 3. Shade.
  vec3 color = shadeDrop(disc, vPixel, seen, vIrradiance, vLightDirection, uPane.steam.ambient);
  oColor = vec4(color, 1.0) * coverage * visibleCoverage();
}
