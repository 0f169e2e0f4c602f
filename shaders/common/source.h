// The picture that a pass of the blur reads.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(blur)

TEXTURE(0, sampler2D, uSource);

SHARED_END
