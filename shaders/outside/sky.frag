// The sky, the hills on the horizon, and the streets between the buildings.
#include "outside/air.glsl"
#include "room/layers.glsl"

noperspective in vec2 vUv;

// Thin streaks, dark against the glow and lit from below near the sun.
vec3 withClouds(vec3 sky, vec3 direction) {
  if (direction.y < 0.015) return sky;
  vec2 overhead = direction.xz / (direction.y + 0.09);
  float cloud = smoothstep(0.47, 0.7, textureLod(uNoise, overhead * vec2(0.08, 0.14) + 0.3, 0.0).r);
  vec3 lit = 0.55 * uCity.horizon + 0.3 * uCity.sunlight +
             0.5 * uCity.sunset * (0.02 + towardSun(direction)) * exp(-9.0 * direction.y);
  return mix(sky, lit, 0.6 * cloud * smoothstep(0.015, 0.09, direction.y));
}

vec3 ground(vec3 direction) {
  float distance = (uCity.ground - uCity.eye.y) / min(direction.y, -0.004);
  vec3 point = uCity.eye + distance * vec3(direction.x, min(direction.y, -0.004), direction.z);
  vec2 lots = bars(point.xz / uCity.block, vec2(0.84),
                   vec2(distance * uCity.pixelAngle / uCity.block / max(-direction.y, 0.01)));
  float lit = 0.5 * (1.0 - lots.x * lots.y);
  for (int i = 0; i < 2; ++i) {
    vec2 along = normalize(uCity.roads[i].zw - uCity.roads[i].xy);
    float aside = abs(dot(point.xz - uCity.roads[i].xy, vec2(-along.y, along.x)));
    lit = mix(lit, 0.6 + 0.8 * smoothstep(4.0, 15.0, aside), 1.0 - smoothstep(15.0, 24.0, aside));
  }
  // Street lights light the road in pools.
  float pools = smoothstep(0.3, 0.75, textureLod(uNoise, point.xz / 230.0, log2(distance / 500.0)).r);
  vec3 color = 0.05 * (uCity.zenith + uCity.horizon + 0.6 * uCity.sunlight) * (0.5 + pools) +
               uCity.night * STREET_LIGHT * (0.004 + lit * (0.012 + 0.13 * pools));
  vec4 haze = hazeTo(point);
  return color * haze.a + haze.rgb;
}

void main() {
  vec3 direction = normalize(uCity.rayFromScreen * vec3(2.0 * vUv - 1.0, 1.0));
  float crest = 0.05 * textureLod(uNoise, 0.3 * direction.xz, 0.0).r - 0.016;
  vec3 sky = withClouds(skyColor(direction), direction);
  float open = saturate((direction.y - crest) / (1.5 * uCity.pixelAngle));
  if (open < 1.0) sky = mix(mix(ground(direction), sky, 0.3 * smoothstep(-0.02, 0.0, direction.y)), sky, open);
  writeLayers(uCity.gain * sky, vec3(0.0), 1.0);
}
