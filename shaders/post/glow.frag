// All that changes slowly across the picture, at a small size: the bloom in rgb, and the scene's own gain in alpha.

layout(binding = 0) uniform sampler2D uNearBlur;
layout(binding = 1) uniform sampler2D uWideBlur;
uniform vec2 uNearScale;
uniform vec2 uWideScale;
uniform float uBloom;
uniform float uExposure;
uniform float uVignette;

noperspective in vec2 vUv;
out vec4 oGlow;

void main() {
  // A lens scatters a little of all light, so there is no threshold for things to flicker across.
  const float SCATTERED = 0.12;
  vec4 blurred = textureLod(uNearBlur, vUv * uNearScale, 0.0) + textureLod(uWideBlur, vUv * uWideScale, 0.0);
  float gain = uExposure * (1.0 - 2.0 * uVignette * dot(vUv - 0.5, vUv - 0.5));
  oGlow = gain * mix(vec4(0.0, 0.0, 0.0, 1.0), vec4(blurred.rgb / blurred.a, 0.0), SCATTERED * uBloom);
}
