// What the lamp's pure functions take. All is in the lamp's space, in metres, with y up from under its base.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(lamp)

// The shape of the glass, and how softly things join in it.
struct STD140 Bottle {
  // The glass is where two cones overlap. The distance from one is dot(cone, (distance from the axis, y, 1)).
  vec3 upperCone;
  vec3 lowerCone;
  float bottom;
  float top;
  float liquidTop;  // there is air above this, in the physical look
  float bottomRadius;
  float maxDistance;  // a ray gives up this far in

  // Widths of the smooth operators, each as (k, 0.5 / k), which saves a division for each shape.
  vec2 waxBlend;     // between shapes of wax
  vec2 coneBlend;    // between the cones
  vec2 vesselBlend;  // between wax and glass
};

struct STD140 Camera {
  vec3 eye;
  float pixelAngle;   // radians from one pixel to the next
  float gapToBottle;  // no part of it is nearer to the eye
  bool32 inside;      // the eye is in the bottle
};

struct STD140 TraceLimits {
  int maxSteps;
  float threshold;  // a ray this near to wax has hit it
};

// The colour scheme, in linear light, and how it is lit.
struct STD140 Material {
  vec4 base;       // thick wax
  vec4 outer;      // thin wax
  vec4 liquidTop;  // alpha is its strength
  vec4 liquidBottom;
  vec3 ambient;   // the room's light
  float glow;     // of the bulb
  float density;  // scales how much the wax absorbs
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
