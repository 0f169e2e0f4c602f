// The emitters' light in this frame: see EmitterMap.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(room)

const int EMITTER_MAP_TEXELS = 96;

struct STD140 EmitterCentres {
  vec4 centres[16];  // w is the strength
};

UNIFORM_BLOCK(1, EmitterCentres, uEmitterCentres);
TEXTURE(7, sampler2D, uEmitterMap);  // one square for each emitter, stacked

SHARED_END
