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
  float gloss;  // for a reflection: see lens/disc.h
  vec3 surface;
};

UNIFORM_BLOCK(0, GlareUniforms, uGlare);
TEXTURE(3, sampler2D, uGlareDepth);

SHARED_END
