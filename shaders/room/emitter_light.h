// One emitter's light in this frame: see Emission.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(room)

const int MAX_SHADOWS = 48;

struct STD140 EmissionUniforms {
  vec3 color;
  int shadowCount;
  vec3 shadowTint;
  float caustics;
  vec4 shadows[MAX_SHADOWS];  // the direction, as long as the strength, and the sharpness
};

UNIFORM_BLOCK(0, EmissionUniforms, uEmission);

SHARED_END
