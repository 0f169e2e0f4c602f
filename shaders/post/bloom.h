// The inputs of post/bloom.frag.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(post)

struct STD140 BloomUniforms {
  vec2 nearScale;  // from 0 to 1 over the picture, to each blur's coordinates
  vec2 wideScale;
  float strength;
  float exposure;
  float vignette;
};

UNIFORM_BLOCK(0, BloomUniforms, uBloom);
TEXTURE(0, sampler2D, uNearBlur);
TEXTURE(1, sampler2D, uWideBlur);

SHARED_END
