// Makes the tile of fine condensation that fog is textured with: each bead's slope in xy, its cover in z, and slow
// noise in w for where fog is thicker and returns first.
#include "common/math.glsl"
#include "common/noise.glsl"

in vec2 vUv;
out vec4 oBeads;

// One bead to a cell, of any size that stays inside it.
vec3 beadLayer(int cells, uint seed, float share) {
  vec2 place = vUv * float(cells);
  vec4 dice = random4(ivec2(place), seed);
  float radius = mix(0.16, 0.42, dice.z * dice.z);
  vec2 offset = (fract(place) - mix(vec2(radius), vec2(1.0 - radius), dice.xy)) / radius;
  float cover = saturate((1.0 - length(offset)) * 3.0 + 0.5) * step(dice.w, share);
  return vec3(offset, 1.0) * cover;
}

void main() {
  vec3 beads = beadLayer(128, 1u, 1.0);
  vec3 medium = beadLayer(83, 2u, 0.6);
  vec3 large = beadLayer(47, 3u, 0.22);
  beads = beads * (1.0 - medium.z) + medium;
  beads = beads * (1.0 - large.z) + large;
  oBeads = vec4(0.5 + 0.5 * beads.xy, beads.z, mix(tiledClouds(vUv, ivec2(5), 4u), tiledClouds(vUv, ivec2(24, 14), 8u), 0.4));
}
