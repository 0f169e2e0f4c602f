// A texel of the tile of fine condensation that fog is textured with. beads.frag draws the tile.
#pragma pure

const float BEAD_TILE = 0.27;          // metres, after which it repeats
const float MEAN_BEAD_COVERAGE = 0.4;  // over the whole tile; a host with a tile of its own puts its mean here

struct Beads {
  vec2 slope;        // of the bead's surface: 0 at its top, and 1 long at its rim
  float coverage;    // 1 on a bead, and 0 between them
  float patchiness;  // slow noise, from 0 to 1: high where fog is thicker and returns first
};

vec4 packBeads(Beads beads) { return vec4(0.5 + 0.5 * beads.slope, beads.coverage, beads.patchiness); }
Beads unpackBeads(vec4 texel) { return Beads(2.0 * texel.xy - 1.0, texel.z, texel.w); }
