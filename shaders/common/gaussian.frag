// One direction of a separable Gaussian. Each tap falls between two texels and reads both.

layout(binding = 0) uniform sampler2D uSource;
uniform vec2 uStep;  // one texel along the blur

// A tap is an offset and a weight: the centre, and then the pairs. A short kernel defines PAIRS, so that its loop
// unrolls.
#ifdef PAIRS
uniform vec2 uTaps[PAIRS + 1];
#else
uniform vec2 uTaps[256];
uniform int uPairs;  // even
#endif

noperspective in vec2 vUv;
out vec4 oColor;

vec4 bothSides(vec2 tap) {
  return tap.y * (textureLod(uSource, vUv - tap.x * uStep, 0.0) + textureLod(uSource, vUv + tap.x * uStep, 0.0));
}

void main() {
  oColor = uTaps[0].y * textureLod(uSource, vUv, 0.0);
#ifdef PAIRS
  for (int i = 1; i <= PAIRS; ++i) oColor += bothSides(uTaps[i]);
#else
  for (int i = 1; i <= uPairs; i += 2) oColor += bothSides(uTaps[i]) + bothSides(uTaps[i + 1]);
#endif
}
