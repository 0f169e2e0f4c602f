// Draws the tile of fine condensation, once: three sizes of bead, each over the one before.
#include "common/math.glsl"
#include "common/noise.glsl"
#include "steam/beads.glsl"

noperspective in vec2 vUv;
out vec4 oBeads;

// Slope and coverage of beads on a jittered grid. `fill` is the chance that a cell has one.
vec3 beadLayer(int cells, uint seed, float fill) {
  const float MIN_RADIUS = 0.18, MAX_RADIUS = 0.44;  // in cells; most beads are small
  const float EDGE_SHARPNESS = 3.0;                  // about a texel's worth of anti-aliasing
  vec2 place = vUv * float(cells);
  vec3 beads = vec3(0.0);
  // A bead may lie anywhere in its cell, so that no grid shows. So those of the eight cells around count too.
  for (int i = 0; i < 9; ++i) {
    ivec2 cell = ivec2(place) + ivec2(i % 3, i / 3) - 1;
    vec4 dice = random4((cell + cells) % cells, seed);
    vec2 slope = (place - vec2(cell) - dice.xy) / mix(MIN_RADIUS, MAX_RADIUS, dice.z * dice.z);
    float coverage = saturate((1.0 - length(slope)) * EDGE_SHARPNESS + 0.5) * step(dice.w, fill);
    beads = mix(beads, vec3(slope, 1.0), coverage);
  }
  return beads;
}

void main() {
  // The counts of cells have no common factor, so the layers never line up.
  const ivec3 CELLS = ivec3(128, 83, 47);
  const vec3 FILL = vec3(1.0, 0.6, 0.22);
  vec3 beads = vec3(0.0);
  for (int size = 0; size < 3; ++size) {
    vec3 layer = beadLayer(CELLS[size], uint(size + 1), FILL[size]);
    beads = beads * (1.0 - layer.z) + layer;
  }

  // Broad patches, and finer ones that are drawn out downward, as water leaves them.
  const ivec2 BROAD_CELLS = ivec2(5), FINE_CELLS = ivec2(24, 14);
  const float FINE_WEIGHT = 0.4;
  float patchiness = mix(fbm(vUv, BROAD_CELLS, 4u), fbm(vUv, FINE_CELLS, 8u), FINE_WEIGHT);
  oBeads = packBeads(Beads(beads.xy, beads.z, patchiness));
}
