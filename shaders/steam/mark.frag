// Writes one round-ended mark. The mask keeps the time of the wipe; a soft edge counts as wiped a while ago.
#include "common/math.glsl"
#include "common/noise.glsl"

uniform float uTexelSize;

in vec2 vPlace;
flat in vec4 vMark;  // radius, fog clock, 1 for breath, length
out vec2 oValue;

void main() {
  float radius = vMark.x;
  float fromLine = length(vec2(vPlace.x - clamp(vPlace.x, 0.0, vMark.w), vPlace.y));
  float softness = max(0.1 * radius, 1.2 * uTexelSize);
  float coverage = saturate(0.5 + 0.5 * (radius - fromLine) / softness);
#ifdef FILM
  // Ridges of skin leave streaks along the stroke. Round ends leave none, or each joint would show.
  float streak = tiledClouds(vec2(vPlace.y / (0.02 + 2.0 * radius), 0.0), ivec2(14, 1), 3u);
  bool alongside = vPlace.x > -uTexelSize && vPlace.x < vMark.w + uTexelSize;
  oValue = coverage * vec2(1.0, alongside ? streak : 0.0);
#else
  float wiped = vMark.y - (1.0 - coverage);
  float breathed = vMark.y - smoothstep(0.0, 0.6, 1.0 - fromLine / radius);
  oValue = vec2(vMark.z > 0.0 ? breathed : wiped);
#endif
}
