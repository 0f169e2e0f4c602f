// The sky's colour and the haze, which everything outside shares. All in the city's space, in metres.
#include "common/math.glsl"
#include "outside/city.h"

const vec3 STREET_LIGHT = vec3(1.0, 0.42, 0.12);

float towardSun(vec3 direction) { return exp(7.0 * (dot(direction.xz, uCity.toSun) - 1.0)); }

vec3 skyColor(vec3 direction) {
  float height = max(direction.y, 0.0);
  vec3 sky = mix(uCity.zenith, uCity.horizon, exp(-5.5 * height)) *
             (1.0 - 0.6 * saturate(3.0 * uCity.sunset.r) * towardSun(direction) * exp(-22.0 * height));
  // The glow is orange at the horizon and rose above it.
  vec3 glow = uCity.sunset * exp(-22.0 * height) + 0.045 * uCity.sunset.r * vec3(1.0, 0.8, 0.45) * exp(-11.0 * height);
  return sky + glow * (0.015 + towardSun(direction));
}

// The colour that haze adds, and the fraction of a thing's own light that gets through. It lies thickest low down.
vec4 hazeTo(vec3 point) {
  const float VISIBILITY = 4600.0;
  vec3 offset = point - uCity.eye;
  float depth = uCity.haze * length(offset) / VISIBILITY * (0.55 + 0.6 * exp((uCity.ground - point.y) / 150.0));
  float transmittance = exp(-depth);
  vec3 color = 0.3 * uCity.horizon + 0.06 * uCity.zenith + 0.1 * uCity.sunset * towardSun(normalize(offset)) +
               0.002 * uCity.night * STREET_LIGHT;
  return vec4(color * (1.0 - transmittance), transmittance);
}

// The city is too deep to share the room's scale of depth, so it takes the part of the range that the room leaves.
vec4 clipPosition(vec3 point) {
  const float NEAREST = 15.0;
  vec4 clip = uCity.clipFromCity * vec4(point, 1.0);
  clip.z = clip.w - 2.0 * (1.0 - uCity.roomDepthRange) * NEAREST;
  return clip;
}

// The fraction of a pixel, `width` periods wide, that a row of bars covers; each fills the middle `duty` of its period.
vec2 bars(vec2 place, vec2 duty, vec2 width) {
  vec2 sharp = saturate((0.5 * duty - abs(fract(place) - 0.5)) / width + 0.5);
  return mix(sharp, duty, smoothstep(0.35, 0.8, width));
}
