// Sums up a pixel's depth samples for the effects, which are drawn after anti-aliasing: see Frame.
#include "room/samples.h"

layout(location = 0) out float oNearDepth;
layout(location = 1) out float oNearCoverage;

void main() {
  float depths[SAMPLES];
  float nearest = 1.0;
  float farthest = 0.0;
  for (int i = 0; i < SAMPLES; ++i) {
    depths[i] = texelFetch(uSampledDepth, ivec2(gl_FragCoord.xy), i).r;
    nearest = min(nearest, depths[i]);
    farthest = max(farthest, depths[i]);
  }
  oNearCoverage = 0.0;
  for (int i = 0; i < SAMPLES; ++i) oNearCoverage += step(depths[i], 0.5 * (nearest + farthest)) / SAMPLES;
  oNearDepth = nearest;
  gl_FragDepth = farthest;
}
