// The cached room, for room/surfaces.frag and room/relight.frag.
#pragma once
#include "lens/focus.h"

SHARED_BEGIN(room)
SHARED_USING(lens, Focus)

struct STD140 RelightUniforms {
  Focus focus;
  mat3 rayFromScreen;
  vec3 eye;
};

UNIFORM_BLOCK(0, RelightUniforms, uRelight);
TEXTURE(0, sampler2D, uSteady);
TEXTURE(1, sampler2D, uEmitterLit);
TEXTURE(2, sampler2D, uSurfaces);
TEXTURE(3, sampler2D, uRoomNearDepth);
TEXTURE(4, sampler2D, uRoomFarDepth);
TEXTURE(5, sampler2D, uRoomCoverage);

SHARED_END
