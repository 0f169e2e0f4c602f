// The inputs of post/plain.frag.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(post)

struct STD140 PlainUniforms {
  vec3 behind;  // shows where the source is transparent
  bool32 isLight;
  bool32 topDown;
};

UNIFORM_BLOCK(0, PlainUniforms, uPlain);
TEXTURE(0, sampler2D, uShown);

SHARED_END
