// The cached room, for room/relight.frag.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(room)

struct STD140 RelightUniforms {
  mat4 worldFromClip;
  float roomDepthRange;  // window depths past this are the city's
};

UNIFORM_BLOCK(0, RelightUniforms, uRelight);
TEXTURE(0, sampler2D, uSteady);
TEXTURE(1, sampler2D, uEmitterLit);
TEXTURE(2, sampler2D, uRoomDepth);

SHARED_END
