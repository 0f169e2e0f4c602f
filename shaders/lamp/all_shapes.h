// The wax's shapes, for the plain path. Every pixel reads the same shape at the same time, and for that a uniform
// block is quickest.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(lamp)

const int MAX_SHAPE_TEXELS = 4096;  // 64 KB

struct STD140 AllShapes {
  vec4 texels[MAX_SHAPE_TEXELS];  // see shapes.glsl
};

UNIFORM_BLOCK(1, AllShapes, uAllShapes);

SHARED_END
