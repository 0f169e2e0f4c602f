// What the steam's pure functions take. The pane lies in the plane z = 0 of its own space, centred, in metres.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(steam)

const float RIDGE_BEAD_HEIGHT = 4.0;  // the water that a finger pushes aside stands in beads this much taller

struct STD140 Steam {
  float growth;    // the article's t
  float invRange;  // 1 / r
  float clock;     // gains 1 in the time that a wipe takes to steam up again
  float grain;     // these three are the pane's parameters, from 0 to 1
  float lightness;
  float oldWriting;
  vec3 ambient;  // the room's light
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
