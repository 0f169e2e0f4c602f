// The shape of the hot air: ribbons that rise from the surface, and that the flow bends more as they age.
// Constants that name no physical reason are set by eye.
#pragma pure
#include "common/math.glsl"
#include "shimmer/inputs.h"

// The host supplies these: here, plume.frag.
Wave waveAt(int index);
Vortex vortexAt(int index);

// A point of a ribbon is named by `across`, from -1 to 1, and `age`, from 0 at the surface to 1 at the column's top.
// This is where it would be in still air.
vec3 risingStraight(Column column, Ribbon ribbon, float across, float age) {
  const float HALF_WIDTH = 0.65;  // of the column's radius
  const float CUPPING = 0.5;      // a ribbon follows the edge of a convection cell, so it is not flat
  const float TWIST = 2.2;        // radians, from bottom to top
  float heading = ribbon.heading + TWIST * age;
  vec2 along = vec2(cos(heading), sin(heading));
  vec2 offset = across * along + CUPPING * (across * across - 0.5) * vec2(-along.y, along.x);

  // Air speeds up as it rises, so the column narrows to a neck before it spreads.
  const float NECK_AGE = 0.3, NECK_WIDTH = 0.75;
  float width = mix(1.0, NECK_WIDTH, smoothstep(0.0, NECK_AGE, age) - smoothstep(NECK_AGE, 1.0, age));
  vec2 level = width * (ribbon.root + HALF_WIDTH * column.radius * offset);
  return vec3(level.x, age * column.height, level.y);
}

// Air near the line turns most, so a sheet that passes by winds into a spiral.
vec3 rolledUp(Vortex vortex, vec3 p) {
  vec3 offset = p - vortex.centre;
  vec3 fromLine = offset - dot(offset, vortex.axis) * vortex.axis;
  float angle = vortex.angle / square(1.0 + dot(fromLine, fromLine) / square(vortex.radius));
  return p + fromLine * (cos(angle) - 1.0) + cross(vortex.axis, fromLine) * sin(angle);
}

vec3 ribbonPoint(Column column, Ribbon ribbon, float across, float age) {
  vec3 p = risingStraight(column, ribbon, across, age);
  // The flow is smooth where it leaves the surface, and its wobble grows from there.
  const float ROLLING_AGE = 0.2, SWAYING_AGE = 0.6;
  for (int i = 0; i < VORTICES; ++i) p = mix(p, rolledUp(vortexAt(i), p), smoothstep(0.0, ROLLING_AGE, age));
  for (int i = 0; i < WAVES; ++i) {
    Wave wave = waveAt(i);
    p += smoothstep(0.0, SWAYING_AGE, age) * wave.displacement * sin(dot(wave.wavevector, p) - wave.phase);
  }
  return p;
}

// How much hot air the ribbon holds at a point, from 0 to 1, before any stretching. `p` is where that point is.
float ribbonDensity(Column column, Ribbon ribbon, float across, float age, vec3 p) {
  float edges = square(1.0 - across * across);

  // Vapour takes a moment to condense, and then evaporates again as it mixes with dry air.
  const float CONDENSED_AT = 0.22, THINNING = 1.0;
  float life = smoothstep(0.0, CONDENSED_AT, age) * pow(saturate(1.0 - age), THINNING);

  // It comes off in puffs, whose fronts lie at a slant.
  const vec2 SLANT = vec2(0.9, -1.7);
  const vec2 WEIGHTS = vec2(0.62, 0.38);
  const float GAP_BELOW = -0.3, FULL_ABOVE = 0.8;
  vec2 waves = sin(ribbon.puffWavenumbers * age * column.height - ribbon.puffPhases + SLANT * across);
  float puffs = smoothstep(GAP_BELOW, FULL_ABOVE, dot(waves, WEIGHTS));

  // What strays to the edge of the column has faded by then.
  const float FADE_FROM = 0.72;
  float toEdge = max(length(p.xz) / column.reach, p.y / column.height);
  return edges * life * puffs * (1.0 - smoothstep(FADE_FROM, 1.0, toEdge));
}
