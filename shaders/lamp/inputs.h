// What the lamp's pure functions take. All is in the lamp's space, in metres, with y up from under its base.
// The figures in brackets are those of the default lamp.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(lamp)

// The shape of the glass, and how softly things join in it.
struct STD140 Bottle {
  // The glass is where two cones overlap. The distance from one is dot(cone, (distance from the axis, y, 1)).
  // A cone is (cos a, sin a, -h sin a) for a tip at height h; the angle a is negative for one that narrows downward.
  vec3 upperCone;      // [h = 0.63, a = 7.3 degrees]
  vec3 lowerCone;      // [h = -0.04, a = -15.5 degrees]
  float bottom;        // [0.135]
  float top;           // [0.38]
  float liquidTop;     // there is air above this, in the physical look [0.367]
  float bottomRadius;  // [0.048]
  float maxDistance;   // a ray gives up this far in [1]

  // Widths of the smooth operators, each as (k, 0.5 / k), which saves a division for each shape.
  vec2 waxBlend;     // between shapes of wax [k = 0.013]
  vec2 coneBlend;    // between the cones [k = 0.012]
  vec2 vesselBlend;  // between wax and glass [k = 0.004]
};

struct STD140 Camera {
  vec3 eye;
  float pixelAngle;   // radians from one pixel to the next
  float gapToBottle;  // no part of it is nearer to the eye
  bool32 inside;      // the eye is in the bottle
};

struct STD140 TraceLimits {
  int maxSteps;     // [100]
  float threshold;  // a ray this near to wax has hit it [0.00012]
};

// The colour scheme, in linear light from 0 to 1, and how it is lit.
struct STD140 Material {
  vec4 base;       // thick wax
  vec4 outer;      // thin wax
  vec4 liquidTop;  // alpha is its strength
  vec4 liquidBottom;
  vec3 ambient;   // the room's light
  float glow;     // of the bulb [1]
  float density;  // scales how much the wax absorbs [1]
  float melt;     // 0 for a cold plug, and 1 once molten
};

// The article's own parameters: see classic.glsl.
struct STD140 ClassicShading {
  float lightHeight;
  float heightScale;
  float heightWeight;
  float edge0;
  float edge1;
  float rimPower;
};

SHARED_END
