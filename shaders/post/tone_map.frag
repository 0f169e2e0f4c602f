// The one step from linear light to the screen: bloom, exposure, the tone curve, grain and dither.
#include "common/math.glsl"
#include "post/tone_map.h"

noperspective in vec2 vUv;
out vec4 oColor;

// The curve, divided by x. Like film's, it has a toe for deep shadows, a steep middle, and a long shoulder to white
// at 9.
vec3 gain(vec3 x) { return (1.05 * x + 0.036) / (x * (x + 0.46) + 0.078); }

// Curving each channel turns bright colours pale; curving only the largest keeps the hue but looks flat. This mixes.
vec3 toneMapped(vec3 color) {
  const float HUE_KEPT = 0.15;
  const float CROSSTALK = 0.03;  // a sensor's filters leak, so any colour ends in white if it is bright enough
  color += CROSSTALK * max(largest(color) - 5.0, 0.0);
  vec3 gains = gain(color);
  float ofLargest = color.r >= max(color.g, color.b) ? gains.r : color.g >= color.b ? gains.g : gains.b;
  return color * mix(gains, vec3(ofLargest), HUE_KEPT);
}

// In levels. A sensor's noise shows most in the shadows. It holds still here, so that a picture at rest does not
// change.
float grain(float dither, float brightness) {
  const float LEVELS = 5.5;
  const float SCRAMBLE = 977.0;  // turns the even dither into white noise, for less than a hash would cost
  return (fract(SCRAMBLE * dither * dither) - 0.5) * (LEVELS - LEVELS * brightness);
}

void main() {
  vec4 bloom = textureLod(uBloomAndGain, vUv, 0.0);
  vec3 color = bloom.a * textureLod(uScene, vUv, 0.0).rgb + bloom.rgb;
  color = srgbFromLinear(toneMapped(max(color, 0.0)));
  float dither = ditherAt(gl_FragCoord.yx);
  oColor = vec4(color + (dither - 0.5 + uToneMap.grain * grain(dither, color.g)) / 255.0, 1.0);
}
