// A flat surface, and the picture that it mirrors: see PlanarReflection.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(room)

struct STD140 ReflectorUniforms {
  mat4 clipFromSurface;
  vec3 eye;  // in the surface's space, whose z is its normal
  float f0;
  vec2 size;
  vec2 invFrameSize;
  float roughness;
};

UNIFORM_BLOCK(0, ReflectorUniforms, uReflector);
TEXTURE(3, sampler2D, uReflected);

SHARED_END
