// The inputs of post/tone_map.frag.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(post)

TEXTURE(0, sampler2D, uScene);
TEXTURE(1, sampler2D, uBloomAndGain);  // see bloom.frag

SHARED_END
