// Draws one tile of a material's pattern, once. PATTERN names the function to use.
// Each returns the weight of the second colour, the roughness (0.5 leaves it as set), and the height in tile widths.
#pragma variant PATTERN plain wood planks plaster weave brushed tiles bricks rug print writing
#include "common/math.glsl"
#include "common/noise.glsl"

noperspective in vec2 vUv;
out vec4 oPattern;

vec3 plain(vec2 uv) { return vec3(0.7 * fbm(uv, ivec2(4), 1u) + 0.3 * fbm(uv, ivec2(16), 5u), 0.5, 0.0); }

// Growth rings cut at a slant, with pores along the grain.
vec3 wood(vec2 uv) {
  float age = 22.0 * uv.y + 5.0 * tiledNoise(uv, ivec2(2, 4), 1u) + 1.6 * tiledNoise(uv, ivec2(2, 23), 2u);
  float ring = fract(2.0 * age);
  float lateWood = smoothstep(0.25, 0.85, ring) * (1.0 - smoothstep(0.85, 1.0, ring));
  float pores = smoothstep(0.55, 0.9, tiledNoise(uv, ivec2(36, 420), 3u));
  float streaks = tiledNoise(uv, ivec2(4, 150), 4u);
  float tone = 0.26 * lateWood + 0.22 * pores + 0.34 * streaks + 0.55 * tiledNoise(uv, ivec2(2, 9), 5u) - 0.15;
  return vec3(tone, 0.44 + 0.2 * pores + 0.08 * lateWood, -0.0002 * pores - 0.0001 * lateWood);
}

// Rows of blocks, each row shifted from the last. Returns the distance to a joint, and a number for each block.
vec2 blocks(vec2 uv, ivec2 count, float shift) {
  vec2 place = uv * vec2(count);
  place.x += shift * floor(place.y);
  vec2 inside = (0.5 - abs(fract(place) - 0.5)) / vec2(count);
  return vec2(min(inside.x, inside.y), random(ivec2(floor(place)) % count, 7u));
}

vec3 planks(vec2 uv) {
  vec2 plank = blocks(uv, ivec2(1, 12), 5.0 / 12.0);
  float joint = 1.0 - smoothstep(0.0, 0.002, plank.x);
  vec3 grain = wood(uv * vec2(1.0, 2.0) + plank.y);
  return vec3(0.6 * grain.x + 0.4 * plank.y + joint, grain.y + 0.3 * joint, -0.0015 * joint);
}

vec3 plaster(vec2 uv) {
  float trowel = fbm(uv, ivec2(5), 1u);
  float sand = fbm(uv, ivec2(32), 4u);
  return vec3(0.7 * trowel + 0.3 * sand, 0.5, 0.012 * trowel + 0.006 * sand);
}

vec3 weave(vec2 uv) {
  const int THREADS = 32;
  vec2 thread = sin(PI * THREADS * uv);
  float height = thread.x * thread.y > 0.0 ? abs(thread.x) : abs(thread.y);
  float slubs = 0.5 * (tiledNoise(uv, ivec2(THREADS, 3), 1u) + tiledNoise(uv, ivec2(3, THREADS), 2u));
  return vec3(0.3 * (1.0 - height) + 1.4 * slubs - 0.35, 0.5, 0.004 * height + 0.01 * slubs);
}

vec3 brushed(vec2 uv) {
  float lines = 0.6 * tiledNoise(uv, ivec2(2, 128), 1u) + 0.4 * tiledNoise(uv, ivec2(3, 37), 2u);
  return vec3(lines, 0.35 + 0.3 * lines, 0.0012 * lines);
}

vec3 tiles(vec2 uv) {
  vec2 tile = blocks(uv, ivec2(4, 8), 0.5);
  float grout = 1.0 - smoothstep(0.002, 0.004, tile.x);
  float glaze = tiledNoise(uv + tile.y, ivec2(12), 1u);
  return vec3(max(grout, 0.1 * tile.y + 0.04 * glaze), 0.3 + 0.7 * grout,
              0.004 * smoothstep(0.002, 0.012, tile.x) + 0.004 * glaze);
}

vec3 bricks(vec2 uv) {
  vec2 brick = blocks(uv, ivec2(4, 12), 0.5);
  float mortar = 1.0 - smoothstep(0.003, 0.008, brick.x);
  float grit = fbm(uv, ivec2(32), 1u);
  return vec3(max(mortar, 0.35 * brick.y + 0.25 * grit), 0.5, 0.004 * grit - 0.006 * mortar);
}

// Nested diamonds between stripes, knot by knot.
vec3 rug(vec2 uv) {
  vec2 fromMiddle = abs(floor(uv * 96.0) / 96.0 - 0.5);
  float diamonds = step(0.6, fract(5.0 * (fromMiddle.x + 1.25 * fromMiddle.y)));
  float figure = fromMiddle.y > 0.4 ? step(0.5, fract(fromMiddle.y * 24.0)) : diamonds;
  float pile = tiledNoise(uv, ivec2(192), 1u);
  return vec3(0.75 * figure + 0.25 * pile, 0.5, 0.003 * pile);
}

// A print in two inks: a moon over ranges of hills.
vec3 print(vec2 uv) {
  float ink = (0.42 - 0.5 * (1.0 - uv.y)) * smoothstep(0.1, 0.104, distance(uv, vec2(0.6, 0.72)));
  for (int range = 0; range < 4; ++range) {
    float crest = 0.46 - 0.115 * range + 0.22 * fbm(vec2(uv.x, 0.0), ivec2(3, 1), uint(10 + 3 * range));
    ink = mix(ink, 0.4 + 0.2 * range - 0.8 * (crest - uv.y), smoothstep(0.0, 0.003, crest - uv.y));
  }
  return vec3(ink + 0.06 * random(ivec2(gl_FragCoord.xy), 1u), 0.5, 0.0);
}

// Lines of handwriting, too small to read.
vec3 writing(vec2 uv) {
  float line = floor(uv.y * 20.0);
  float loops = 0.5 + 0.5 * (tiledNoise(uv, ivec2(130, 40), 1u) - 0.5);
  float ink = smoothstep(0.0, 0.1, 0.14 - abs(fract(uv.y * 20.0) - loops));
  float words = step(0.26, tiledNoise(vec2(uv.x, line / 20.0), ivec2(36, 20), 2u));
  float margins = step(0.2, uv.x) * step(uv.x, 0.82 - 0.4 * pow(random(ivec2(line), 3u), 4.0)) *
                  step(abs(line - 9.5), 7.6) * step(1.0, abs(line - 9.5));
  return vec3(0.9 * ink * words * margins, 0.5, 0.0);
}

void main() {
  vec3 pattern = PATTERN(vUv);
  vec2 slope = -vec2(dFdxFine(pattern.z), dFdyFine(pattern.z)) / dFdx(vUv.x);
  oPattern = vec4(pattern.xy, 0.5 + 0.5 * slope);
}
