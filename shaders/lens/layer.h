// A blurred layer, and where it goes in the frame.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(lens)

struct STD140 LayerUniforms {
  vec4 extent;  // left, bottom, right and top, from 0 to 1
  vec3 plane;   // its window depth is dot(plane, (u, v, 1))
};

UNIFORM_BLOCK(0, LayerUniforms, uLayer);
TEXTURE(3, sampler2D, uLayerColor);

SHARED_END
