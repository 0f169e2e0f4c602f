// The sky, the hills on the horizon, and the streets between the buildings.
#include "common/layers.glsl"
#include "outside/air.glsl"

layout(binding = 0) uniform sampler2D uNoise;
uniform mat3 uRayFromScreen;
uniform float uBlock;

in vec2 vUv;

// Thin streaks, dark against the glow and lit from below near the sun.
vec3 withClouds(vec3 sky, vec3 direction) {
  vec2 overhead = direction.xz / (abs(direction.y) + 0.09);
  float cloud = smoothstep(0.48, 0.8, textureLod(uNoise, overhead * vec2(0.045, 0.075) + 0.3, 0.0).r);
  vec3 lit = 0.55 * uHorizon + 0.3 * uSunlight + 0.5 * uSunset * (0.06 + towardSun(direction)) * exp(-6.0 * abs(direction.y));
  return mix(sky, lit, 0.6 * cloud * smoothstep(0.015, 0.09, direction.y));
}

vec3 ground(vec3 direction) {
  float distance = (uGround - uEye.y) / min(direction.y, -0.004);
  vec3 point = uEye + distance * vec3(direction.x, min(direction.y, -0.004), direction.z);
  vec2 lots = bars(point.xz / uBlock, vec2(0.84), vec2(distance * uPixelAngle / uBlock / max(-direction.y, 0.01)));
  vec3 color = 0.08 * (uZenith + uHorizon + 0.3 * uSunlight) + uNight * STREET_LAMP * mix(0.2, 0.03, lots.x * lots.y);
  vec4 haze = hazeTo(point);
  return color * haze.a + haze.rgb;
}

void main() {
  vec3 direction = normalize(uRayFromScreen * vec3(2.0 * vUv - 1.0, 1.0));
  float crest = 0.05 * textureLod(uNoise, 0.3 * direction.xz, 0.0).r - 0.016;
  vec3 sky = withClouds(skyColor(direction), direction);
  vec3 land = mix(ground(direction), sky, 0.3 * smoothstep(-0.02, 0.0, direction.y));
  writeLayers(uGain * mix(land, sky, saturate((direction.y - crest) / (1.5 * uPixelAngle))), vec3(0.0));
}
