// Noise from integer hashes, which, unlike sine hashes, are the same on every driver.

// The multipliers are Chris Wellons' "lowbias32".
uint hash(uint x) {
  x = (x ^ (x >> 16)) * 0x7feb352du;
  x = (x ^ (x >> 15)) * 0x846ca68bu;
  return x ^ (x >> 16);
}

// Any two large odd numbers keep rows and seeds apart.
uint hash(ivec2 cell, uint seed) { return hash(uint(cell.x) + 0x9e3779b1u * uint(cell.y) + 0x85ebca6bu * seed); }

// One number, or four coarser ones, from 0 to 1.
float random(ivec2 cell, uint seed) { return float(hash(cell, seed) >> 8) / 16777216.0; }
vec4 random4(ivec2 cell, uint seed) { return unpackUnorm4x8(hash(cell, seed)); }

// Smooth noise from 0 to 1 that repeats when `uv` gains 1, with `cells` features in that span.
float tiledNoise(vec2 uv, ivec2 cells, uint seed) {
  vec2 point = fract(uv) * vec2(cells);
  ivec2 first = ivec2(point) % cells;
  ivec2 next = (first + 1) % cells;
  vec2 blend = smoothstep(0.0, 1.0, fract(point));
  return mix(mix(random(first, seed), random(ivec2(next.x, first.y), seed), blend.x),
             mix(random(ivec2(first.x, next.y), seed), random(next, seed), blend.x), blend.y);
}

// Fractional Brownian motion: three octaves of that, each twice as fine and half as strong.
float fbm(vec2 uv, ivec2 cells, uint seed) {
  return (4.0 * tiledNoise(uv, cells, seed) + 2.0 * tiledNoise(uv, 2 * cells, seed + 1u) +
          tiledNoise(uv, 4 * cells, seed + 2u)) /
         7.0;
}
