// How much steam there is at a point of the pane, as "Steam shader effect" has it. Both looks start from this.
#pragma pure
#include "common/math.glsl"
#include "steam/inputs.h"

// Steam covers the pane from where the gradient G is darkest, as t rises.
float grownAmount(Steam steam, float gradient) {
  // s = (t - G) / r, held between 0 and 1.
  return saturate((steam.growth - gradient) * steam.invRange);
}

// 0 where the glass has just been wiped, and back to 1 as it steams up again.
float maskAmount(Steam steam, float wipedAt) { return saturate(steam.clock - wipedAt); }

// A round patch of breath. `raggedness`, from 0 to 1, moves its edge in and out.
float breathAmount(vec2 centre, float radius, vec2 point, float raggedness) {
  const float EDGE_WIDTH = 0.035;  // metres
  const float WOBBLE = 0.3;        // of the radius, from one extreme to the other
  return smoothstep(0.0, EDGE_WIDTH, radius - distance(point, centre) * (1.0 + WOBBLE * (raggedness - 0.5)));
}

// Breath adds steam where none has grown, and a wipe takes both away.
float steamAmount(float mask, float grown, float breath) { return min(mask, max(grown, breath)); }
