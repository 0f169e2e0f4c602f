// Sums up a pixel's samples: its colour in each layer, and its edge for the effects, which are drawn later. See Frame.
#pragma variant DIRECT    // there is one finished layer, and not two
#pragma variant BACKDROP  // the outside has been drawn by itself, and belongs in the samples that the room has left
#include "room/layers.glsl"
#include "room/samples.h"

noperspective in vec2 vUv;
layout(location = 2) out float oNearDepth;
layout(location = 3) out float oNearCoverage;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  float depths[SAMPLES];
  float nearest = 1.0;
  float farthest = 0.0;
  for (int i = 0; i < SAMPLES; ++i) {
    depths[i] = texelFetch(uSampledDepth, pixel, i).r;
    nearest = min(nearest, depths[i]);
    farthest = max(farthest, depths[i]);
  }
  oNearCoverage = 0.0;
  for (int i = 0; i < SAMPLES; ++i) oNearCoverage += step(depths[i], 0.5 * (nearest + farthest)) / SAMPLES;
  oNearDepth = nearest;
  gl_FragDepth = farthest;

  vec3 outside = BACKDROP && farthest == 1.0 ? textureLod(uBlurredOutside, vUv, 0.0).rgb : vec3(0.0);
  vec3 steady = outside, emitterLit = vec3(0.0);
  if (!BACKDROP || nearest < 1.0) {
    steady = vec3(0.0);
    for (int i = 0; i < SAMPLES; ++i) {
      bool empty = BACKDROP && depths[i] == 1.0;
      steady += (empty ? outside : texelFetch(uSampledSteady, pixel, i).rgb) / SAMPLES;
      if (!DIRECT) emitterLit += (empty ? vec3(0.0) : texelFetch(uSampledEmitterLit, pixel, i).rgb) / SAMPLES;
    }
  }
  writeLayers(steady, emitterLit, 1.0);
}
