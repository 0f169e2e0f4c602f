// Patterns of finishes: brushed metal, glaze and paint.
#include "room/patterns/parts.glsl"

vec3 brushed(vec2 uv) {
  float lines = 0.6 * tiledNoise(uv, ivec2(2, 128), 1u) + 0.4 * tiledNoise(uv, ivec2(3, 37), 2u);
  float smudges = smoothstep(0.55, 0.75, fbm(uv, ivec2(5), 4u));
  float ripples = tiledNoise(uv, ivec2(4, 9), 3u);  // spun sheet is never quite true
  return vec3(lines, 0.3 + 0.2 * lines + 0.5 * smudges, 0.0012 * lines + 0.03 * ripples);
}

// Iron in the clay burns through a glaze as dark specks.
vec3 speckle(vec2 uv) {
  float pooling = fbm(uv, ivec2(5), 1u);
  float specks = max(spots(uv, 13, 0.4, 0.17, 4u), 0.75 * spots(uv, 37, 0.4, 0.3, 5u));
  return vec3(specks + 0.22 * pooling, 0.3 + 0.3 * pooling + 0.4 * specks, 0.014 * pooling - 0.001 * specks);
}

// Gloss paint with the bristles' tracks along u, and a few chips and scuffs.
vec3 paint(vec2 uv) {
  float strokes = tiledNoise(uv, ivec2(3, 13), 1u);
  vec2 wavering = uv + vec2(0.0, 0.008 * strokes);
  float bristles = 0.6 * tiledNoise(wavering, ivec2(5, 190), 2u) + 0.4 * tiledNoise(wavering, ivec2(3, 71), 3u);
  float grime = fbm(uv, ivec2(4, 9), 4u);
  float chips = spots(uv * vec2(1.0, 2.0) + 0.014 * tiledNoise(uv, ivec2(90), 7u), 7, 0.1, 0.07, 8u);
  float scuffs = scratches(uv, 5, 0.002, 9u);
  return vec3(0.2 * square(grime) + 0.1 * bristles + 0.55 * chips + 0.25 * scuffs,
              0.2 + 0.3 * bristles + 0.3 * grime + 0.4 * chips,
              0.0007 * bristles * (0.4 + strokes) + 0.0022 * strokes - 0.0005 * chips);
}
