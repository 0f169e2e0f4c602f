// The inputs of room/glare.vert.
#pragma once
#include "lens/focus.h"

SHARED_BEGIN(room)
SHARED_USING(lens, Focus)

struct STD140 GlareUniforms {
  Focus focus;
  mat4 clipFromWorld;
  vec4 clipPlane;
  vec2 frameSize;
  float pixelAngle;
};

UNIFORM_BLOCK(0, GlareUniforms, uGlare);
TEXTURE(3, sampler2D, uGlareDepth);

SHARED_END
