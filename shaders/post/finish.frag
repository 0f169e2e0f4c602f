// The one step from linear light to the screen: bloom, exposure, the tone curve and dither.
#include "common/math.glsl"

layout(binding = 0) uniform sampler2D uScene;
layout(binding = 1) uniform sampler2D uNearBlur;
layout(binding = 2) uniform sampler2D uWideBlur;
uniform vec2 uNearScale;
uniform vec2 uWideScale;
uniform float uBloom;
uniform float uExposure;
uniform float uVignette;

in vec2 vUv;
out vec4 oColor;

// A lens scatters a little of all light, so there is no threshold for things to flicker across.
vec3 withBloom(vec3 color) {
  const float SCATTERED = 0.12;
  vec4 glow = textureLod(uNearBlur, vUv * uNearScale, 0.0) + textureLod(uWideBlur, vUv * uWideScale, 0.0);
  return mix(color, glow.rgb / glow.a, SCATTERED * uBloom);
}

// About linear in the shadows, a little steeper in the middle, and white at 9.
vec4 curve(vec4 x) { return 1.04 * x * (x + 0.1) / (x * (x + 0.46) + 0.105); }

// Curving each channel turns bright colours pale; curving only the largest keeps the hue but looks flat. This mixes.
vec3 toneMapped(vec3 color) {
  const float HUE_KEPT = 0.45;
  float peak = max(largest(color), 1e-6);
  vec4 curved = curve(vec4(color, peak));
  return mix(curved.rgb, color * (curved.a / peak), HUE_KEPT);
}

void main() {
  vec3 color = withBloom(textureLod(uScene, vUv, 0.0).rgb);
  color *= uExposure * (1.0 - 2.0 * uVignette * dot(vUv - 0.5, vUv - 0.5));
  oColor = vec4(srgbFromLinear(toneMapped(color)) + (ditherAt(gl_FragCoord.yx) - 0.5) / 255.0, 1.0);
}
