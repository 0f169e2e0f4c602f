// One direction of a separable Gaussian. Each tap falls between two texels, so that one bilinear fetch reads both.
#pragma variant PAIRS 0..9  // of taps, so that a short kernel's loop unrolls; 9 stands for any more than 8
#include "common/gaussian.h"

noperspective in vec2 vUv;
out vec4 oColor;

vec4 bothSides(int tap) {
  vec2 offset = uGaussian.taps[tap].x * uGaussian.texelStep;
  return uGaussian.taps[tap].y * (textureLod(uSource, vUv - offset, 0.0) + textureLod(uSource, vUv + offset, 0.0));
}

void main() {
  oColor = uGaussian.taps[0].y * textureLod(uSource, vUv, 0.0);
  if (PAIRS <= MAX_UNROLLED_PAIRS) {
    for (int i = 1; i <= PAIRS; ++i) oColor += bothSides(i);
  } else {
    for (int i = 1; i <= uGaussian.pairs; i += 2) oColor += bothSides(i) + bothSides(i + 1);
  }
}
