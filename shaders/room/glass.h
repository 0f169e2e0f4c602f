// One window's reflection of the room.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(room)

struct STD140 GlassUniforms {
  mat4 clipFromOpening;
  mat3 rayFromScreen;
  vec3 normal;      // on the eye's side
  float eyeHeight;  // above the plane
  vec2 size;
  vec2 invFrameSize;
};

UNIFORM_BLOCK(2, GlassUniforms, uGlass);
TEXTURE(0, sampler2D, uSteadyGlass);
TEXTURE(1, sampler2D, uEmitterLitGlass);
TEXTURE(4, sampler2D, uSteadyBefore);
TEXTURE(5, sampler2D, uEmitterLitBefore);

SHARED_END
