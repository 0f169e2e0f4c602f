// What the steam's pure functions take. The pane lies in the plane z = 0 of its own space, centred, in metres, with y
// up and z towards the room. The figures in brackets are those of the default window.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(steam)

const float RIDGE_BEAD_HEIGHT = 4.0;  // the water that a finger pushes aside stands in beads this much taller

struct STD140 Steam {
  float growth;      // t: steam lies where the gradient is below this; from 0 to 2 [0.85]
  float invRange;    // 1 / r, where r is the softness of its edge [r = 0.45]
  float clock;       // gains 1 in the time that a wipe takes to steam up again
  float grain;       // how plainly the beads show, from 0 to 1 [0.25]
  float lightness;   // how much light the fog scatters, from 0 to 1 [0.25]
  float oldWriting;  // how plainly old strokes show, from 0 to 1 [0.5]
  vec3 ambient;      // the room's light
};

struct STD140 Light {
  vec3 position;
  float warmth;  // 1 for a lamp that keeps the glass near it clearer
  vec3 color;    // as received at one metre
};

// All the light on one point of the pane: see lighting.glsl.
struct PaneLight {
  vec3 irradiance;  // from the lights, without the ambient
  vec3 scattered;   // what full fog sends towards the eye, of that and the ambient
  vec2 direction;   // along the pane, towards the lights; shorter where they are dim or straight ahead
  float warmth;     // from 0 to 1
};

SHARED_END
