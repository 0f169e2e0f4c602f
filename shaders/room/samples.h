// What room/resolve.frag and room/copy_frame.frag read, on the way out of and into multisampling.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(room)

const int SAMPLES = 4;

TEXTURE(0, sampler2D, uFrameColor);
TEXTURE(1, sampler2D, uFrameDepth);
TEXTURE(2, sampler2DMS, uSampledDepth);
TEXTURE(3, sampler2DMS, uSampledSteady);
TEXTURE(4, sampler2DMS, uSampledEmitterLit);
TEXTURE(5, sampler2D, uBlurredOutside);

SHARED_END
