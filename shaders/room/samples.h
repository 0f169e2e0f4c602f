// What room/edges.frag and room/copy_frame.frag read, on the way out of and into multisampling.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(room)

const int SAMPLES = 4;

TEXTURE(0, sampler2D, uFrameColor);
TEXTURE(1, sampler2D, uFrameDepth);
TEXTURE(2, sampler2DMS, uSampledDepth);

SHARED_END
