// Makes the tile of fine condensation that fog is textured with: each bead's slope in xy, its cover in z, and slow
// noise in w for where fog is thicker and returns first.
#include "common/math.glsl"
#include "common/noise.glsl"

noperspective in vec2 vUv;
out vec4 oBeads;

// Beads scattered at random, about one to a cell. Each may lie anywhere in its cell, so that no grid shows.
vec3 beadLayer(int cells, uint seed, float share) {
  vec2 place = vUv * float(cells);
  vec3 beads = vec3(0.0);
  for (int i = 0; i < 9; ++i) {
    ivec2 cell = ivec2(place) + ivec2(i % 3, i / 3) - 1;
    vec4 dice = random4((cell + cells) % cells, seed);
    vec2 offset = (place - vec2(cell) - dice.xy) / mix(0.18, 0.44, dice.z * dice.z);
    beads = mix(beads, vec3(offset, 1.0), saturate((1.0 - length(offset)) * 3.0 + 0.5) * step(dice.w, share));
  }
  return beads;
}

void main() {
  vec3 beads = beadLayer(128, 1u, 1.0);
  vec3 medium = beadLayer(83, 2u, 0.6);
  vec3 large = beadLayer(47, 3u, 0.22);
  beads = beads * (1.0 - medium.z) + medium;
  beads = beads * (1.0 - large.z) + large;
  oBeads = vec4(0.5 + 0.5 * beads.xy, beads.z,
                mix(tiledClouds(vUv, ivec2(5), 4u), tiledClouds(vUv, ivec2(24, 14), 8u), 0.4));
}
