// A blurred layer, and where it goes in the frame.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(lens)

struct STD140 LayerUniforms {
  vec4 extent;  // left, bottom, right and top, from 0 to 1
  vec3 front;   // a plane just before the effect, whose window depth is dot(front, (u, v, 1))
  bool32 antiAliased;
};

UNIFORM_BLOCK(0, LayerUniforms, uLayer);
TEXTURE(3, sampler2D, uLayerColor);
TEXTURE(4, sampler2D, uSharpDepth);
TEXTURE(5, sampler2D, uBlurredDepth);
TEXTURE(6, sampler2D, uBlurredNearDepth);
TEXTURE(7, sampler2D, uBlurredCoverage);

SHARED_END
