// What common/composite.glsl reads of the host's frame. An effect's own textures start at unit 3.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(composite)

TEXTURE(0, sampler2D, uNearDepth);
TEXTURE(1, sampler2D, uNearCoverage);
TEXTURE(2, sampler2D, uFrame);

SHARED_END
