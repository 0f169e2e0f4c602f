// What hides an effect within its layer: the sharp edges, without all that stands well in front.
#include "lens/layer.h"

noperspective in vec2 vUv;
out float oNearCoverage;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  float front = dot(uLayer.front, vec3(vUv, 1.0));
  float depth = texelFetch(uSharpDepth, pixel, 0).r;
  gl_FragDepth = depth < front ? 1.0 : depth;
  // Where the lens has left an edge as it was, its anti-aliasing still holds.
  bool untouched =
      abs(texelFetch(uBlurredDepth, pixel, 0).r - depth) < 1e-6 && texelFetch(uBlurredNearDepth, pixel, 0).r >= front;
  oNearCoverage = uLayer.antiAliased && untouched ? texelFetch(uBlurredCoverage, pixel, 0).r : 0.0;
}
