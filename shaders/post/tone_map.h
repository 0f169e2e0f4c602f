// The inputs of post/tone_map.frag.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(post)

struct STD140 ToneMapUniforms {
  float grain;
};

UNIFORM_BLOCK(0, ToneMapUniforms, uToneMap);
TEXTURE(0, sampler2D, uScene);
TEXTURE(1, sampler2D, uBloomAndGain);  // see bloom.frag

SHARED_END
