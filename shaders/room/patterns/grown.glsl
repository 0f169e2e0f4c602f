// Patterns of things that grew: wood and leaves.
#include "room/patterns/parts.glsl"

// A flat-sawn board is a slice through nested cones of growth. Where the slice dips towards the pith and out again, the
// rings open into arches. `across` is from the board's middle. Returns the tone, and how open the pores are.
vec2 figure(vec2 uv, float across, vec4 luck, float ringsPerTile) {
  vec2 own = uv + luck.xy;
  float sway = tiledNoise(own, ivec2(3, 7), 1u) - 0.5;
  float depth = 0.04 + 0.016 * sin(2.0 * PI * own.x) + 0.008 * sway;
  float radius = length(vec2(across + 0.04 * (luck.z - 0.5) + 0.022 * sway, depth));
  float fibres = tiledNoise(own + vec2(0.0, 0.012 * sway), ivec2(22, 330), 2u);
  radius += 0.003 * tiledNoise(own, ivec2(9, 57), 3u) + 0.0011 * fibres;
  // Good years and lean ones.
  float years = tiledNoise(vec2(radius, luck.w), ivec2(110, 1), 4u);
  float stain = smoothstep(0.2, 0.9, tiledNoise(vec2(radius + 0.01 * sway, luck.w), ivec2(37, 1), 9u));
  float ring = fract(ringsPerTile * radius + 1.1 * years);
  float lateWood = square(ring) * 1.3 * within(0.86, 1.0, ring);
  float pores = smoothstep(0.6, 0.85, tiledNoise(own, ivec2(150, 760), 5u) + 0.18 * (lateWood - 0.5));
  return vec2(
      0.33 * lateWood + 0.26 * years + 0.36 * stain + 0.25 * fibres + 0.18 * pores + 0.3 * luck.w + 0.25 * sway - 0.25,
      pores);
}

// Boards glued edge to edge, with the marks of use.
vec3 wood(vec2 uv) {
  const vec2 RING_AT = vec2(0.310, 0.650);  // in front of the books, on the study's desk
  const float RING_RADIUS = 0.03;
  Block board = blockAt(uv, ivec2(1, 8), 0.0);
  float joint = within(0.0002, 0.0011, 1.0 / 16.0 - abs(board.inside.y));
  vec2 grain = figure(uv, board.inside.y, board.luck, 235.0);
  float dust = tiledNoise(uv, ivec2(9, 14), 6u);
  float scuffs = max(scratches(uv, 11, 0.0007, 7u), 0.7 * scratches(uv + 0.37, 23, 0.0006, 8u));
  vec2 fromRing = uv - RING_AT;
  float ring = bell((length(fromRing) - RING_RADIUS) / (0.0012 + 0.002 * dust)) * saturate(0.7 + 14.0 * fromRing.x);
  return vec3(mix(grain.x, 0.0, 0.6 * scuffs) + 0.4 * ring + 0.5 * joint,
              0.32 + 0.2 * dust + 0.22 * grain.y + 0.4 * scuffs + 0.4 * ring + 0.3 * joint,
              -0.00012 * grain.y - 0.00006 * grain.x - 0.0002 * joint - 0.0001 * scuffs);
}

vec3 planks(vec2 uv) {
  Block plank = blockAt(uv, ivec2(1, 12), 5.0 / 12.0);
  float joint = within(0.0, 0.002, plank.toJoint);
  vec2 grain = figure(uv, plank.inside.y, plank.luck, 110.0);
  return vec3(0.7 * grain.x + 0.3 * plank.luck.x + joint, 0.44 + 0.15 * grain.y + 0.3 * joint, -0.0015 * joint);
}

// One leaf, with its midrib up the middle. The blade is quilted between the veins that sweep out from that.
vec3 veins(vec2 uv) {
  float aside = abs(uv.x - 0.5);
  float midrib = bell(aside / (0.04 - 0.03 * uv.y));
  float sweep = 9.0 * (uv.y - 0.3 * sqrt(aside) - 0.4 * square(aside)) + 0.4 * step(0.5, uv.x) +
                0.5 * tiledNoise(uv, ivec2(4), 1u);
  float between = abs(fract(sweep) - 0.5);
  float vein = bell(between / 0.08) * (1.0 - 1.3 * aside);
  float cells = fbm(uv, ivec2(14, 24), 2u);
  return vec3(max(midrib, 0.5 * vein) + 0.2 * cells - 0.06, 0.35 + 0.3 * cells,
              0.011 * sin(PI * between) * saturate(8.0 * aside) - 0.012 * midrib + 0.003 * cells);
}
