// The inputs of common/downsample.frag.
#pragma once
#include "common/source.h"

SHARED_BEGIN(blur)

struct STD140 DownsampleUniforms {
  vec3 plane;  // its window depth is dot(plane, (x, y, 1)) at pixel (x, y)
  vec2 invSourceSize;
};

UNIFORM_BLOCK(0, DownsampleUniforms, uDownsample);
TEXTURE(1, sampler2D, uDepth);

SHARED_END
