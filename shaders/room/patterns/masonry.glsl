// Patterns of walls: plaster, tiles, bricks and rough stone.
#include "room/patterns/parts.glsl"

// Paint from a roller, which leaves a fine stipple, on a wall that is not quite flat.
vec3 plaster(vec2 uv) {
  float trowel = fbm(uv, ivec2(3), 1u);
  // Slanted to each other, so that the rows of neither noise show.
  float stipple = tiledNoise(vec2(uv.x + uv.y, uv.x - uv.y), ivec2(67), 4u) + tiledNoise(uv, ivec2(131, 109), 5u);
  float peel = smoothstep(0.5, 1.5, stipple);
  float pits = spots(uv, 24, 0.12, 0.1, 6u);
  return vec3(0.45 * trowel + 0.3 * (1.0 - peel) + 0.6 * pits, 0.58 - 0.16 * peel,
              0.008 * trowel + 0.0011 * peel - 0.001 * pits);
}

// Each is set at its own slight tilt, under a glaze that ripples and thins at the edges.
vec3 tiles(vec2 uv) {
  Block tile = blockAt(uv, ivec2(4, 8), 0.5);
  float toJoint = tile.toJoint + 0.0012 * (tiledNoise(uv, ivec2(20), 2u) - tile.luck.w);
  float grout = within(0.0016, 0.0036, toJoint);
  float glaze = fbm(uv + tile.luck.xy, ivec2(7, 11), 1u);
  float face = smoothstep(0.002, 0.011, toJoint);
  float tilt = 0.05 * dot(tile.inside, tile.luck.yz - 0.5);
  float stains = tiledNoise(uv, ivec2(13), 3u);
  return vec3(
      mix(0.24 * square(tile.luck.x) + 0.2 * square(glaze) + 0.08 * (1.0 - face) - 0.04, 0.45 + 0.55 * stains, grout),
      0.1 + 0.15 * stains + 0.75 * grout, face * (0.003 + tilt + 0.0075 * glaze));
}

vec3 grit(vec2 uv) {
  float coarse = fbm(uv, ivec2(7), 1u);
  float sand = tiledNoise(uv, ivec2(150), 4u) + tiledNoise(vec2(uv.x + uv.y, uv.x - uv.y), ivec2(43), 5u);
  float pits = max(spots(uv, 17, 0.4, 0.2, 6u), spots(uv, 47, 0.35, 0.3, 7u));
  return vec3(0.9 * coarse + 0.4 * sand + 0.6 * pits - 0.5, 0.5, 0.014 * coarse + 0.002 * sand - 0.003 * pits);
}

vec3 bricks(vec2 uv) {
  Block brick = blockAt(uv, ivec2(4, 12), 0.5);
  float rough = fbm(uv, ivec2(32), 1u);
  float chips = smoothstep(0.6, 0.9, tiledNoise(uv, ivec2(45), 4u));
  float mortar = within(0.004, 0.0065, brick.toJoint - 0.004 * chips + 0.003 * (rough - 0.5));
  return vec3(mix(0.5 * square(brick.luck.x) + 0.45 * rough - 0.12, 0.75 + 0.4 * rough, mortar), 0.5,
              0.004 * rough - 0.004 * mortar);
}
