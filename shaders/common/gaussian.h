// The inputs of common/gaussian.frag.
#pragma once
#include "common/source.h"

SHARED_BEGIN(blur)

const int MAX_PAIRS = 254;
const int MAX_UNROLLED_PAIRS = 8;

struct STD140 GaussianUniforms {
  vec2 texelStep;            // one texel along the blur
  int pairs;                 // even, in a long kernel
  vec4 taps[MAX_PAIRS + 1];  // offset and weight: of the centre, and then of each pair
};

UNIFORM_BLOCK(0, GaussianUniforms, uGaussian);

SHARED_END
