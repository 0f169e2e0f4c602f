// One direction of a separable Gaussian. Each tap falls between two texels and reads both.

layout(binding = 0) uniform sampler2D uSource;
uniform vec2 uTaps[256];  // offset and weight; the centre, and then the pairs
uniform int uPairs;       // even; a short kernel defines PAIRS instead, so that its loop unrolls
uniform vec2 uStep;       // one texel along the blur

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
