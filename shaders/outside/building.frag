// A wall of windows, some lit. Far off they merge smoothly into larger specks, so that nothing sparkles.
#pragma vertex "outside/building.vert"
#include "common/noise.glsl"
#include "outside/air.glsl"
#include "room/layers.glsl"

centroid in vec3 vPlace;
centroid in vec4 vHaze;
flat in vec4 vWall;
flat in vec2 vKind;

// Homes light up window by window in many tones. Offices light up in runs along a floor, in one.
vec3 roomLight(ivec2 window, uint seed, float busy) {
  vec4 dice = random4(window, seed);
  bool offices = vKind.y > 0.0;
  float luck = offices ? 0.75 * random(window / ivec2(5, 1), seed / 8u) + 0.25 * dice.x : dice.x;
  float tone = offices ? 0.35 + 0.65 * fract(7.0 * vKind.x) + 0.2 * (dice.y - 0.5) : 0.75 * dice.y * dice.y;
  vec3 color = mix(vec3(1.0, 0.36, 0.08), vec3(1.0, 0.68, 0.27), tone);
  if (offices ? fract(53.0 * vKind.x) > 0.9 : dice.w > 0.95) color = vec3(0.55, 0.8, 0.9);
  return color * (0.16 + 2.6 * square(dice.z * dice.z) + (offices ? 0.1 : 0.0)) * saturate(12.0 * (busy - luck));
}

void main() {
  // Out of focus the windows are only a glow, among which the lights of light.vert stand out as discs.
  float blur = min(blurRadius(uCity.focus, 0.0), 2.0);
  vec2 width = fwidth(vPlace.xy) * (1.0 + 0.3 * blur) + 1e-5;
  uint seed = 8u * uint(vKind.x * 65536.0) + uint(vWall.w);
  float busy = uCity.night * (vKind.y > 0.0 ? 0.2 + 0.33 * fract(31.0 * vKind.x) : 0.18 + 0.26 * fract(31.0 * vKind.x));
  vec2 duty = vKind.y > 0.0 ? vec2(fract(5.0 * vKind.x) > 0.5 ? 0.9 : 0.64, 0.5) : vec2(0.5, 0.48);

  vec2 glass = bars(vPlace.xy, duty, width);
  vec3 lit = glass.x * glass.y * roomLight(ivec2(vPlace.xy), seed, busy);
  vec2 specks = bars(0.4 * vPlace.xy, duty, 0.4 * width);
  vec3 far = specks.x * specks.y * roomLight(ivec2(0.4 * vPlace.xy), seed, busy);
  far = mix(far, busy * vec3(0.26, 0.15, 0.05), smoothstep(1.3, 2.6, max(width.x, width.y)));
  lit = mix(lit, far, smoothstep(0.55, 1.0, max(width.x, width.y)));

  vec3 color = vWall.rgb;
  if (vKind.y >= 0.0) {
    color = mix(color, 0.1 * uCity.horizon, 0.7 * glass.x * glass.y) + lit / (1.0 + 0.7 * blur);
    color += 0.05 * uCity.night * STREET_LIGHT * fract(43.0 * vKind.x) * exp(-vPlace.z / 13.0);
  }
  writeLayers(uCity.gain * (color * vHaze.a + vHaze.rgb), vec3(0.0), 1.0);
}
