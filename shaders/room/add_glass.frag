// Adds what window_glass.frag drew at a small size. Blending could not dither the sum.
#pragma vertex "room/opening.vert"
#pragma variant DIRECT  // there is one finished layer, and not two
#include "room/glass.h"
#include "room/layers.glsl"

vec3 sum(sampler2D before, sampler2D glass) {
  return texelFetch(before, ivec2(gl_FragCoord.xy), 0).rgb +
         textureLod(glass, gl_FragCoord.xy * uGlass.invFrameSize, 0.0).rgb;
}

void main() {
  if (DIRECT) {
    writeSteady(sum(uSteadyBefore, uSteadyGlass), 1.0);
  } else {
    writeLayers(sum(uSteadyBefore, uSteadyGlass), sum(uEmitterLitBefore, uEmitterLitGlass), 1.0);
  }
}
