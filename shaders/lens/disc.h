// The inputs of lens/disc.frag. A plane's window depth is dot(plane, (u, v, 1)), with u and v from 0 to 1.
#pragma once
#include "lens/focus.h"

SHARED_BEGIN(lens)

struct STD140 DiscUniforms {
  Focus focus;      // in texels of the target
  vec3 subject;     // the plane that the picture lies in, unless it has depths
  float level;      // of the source's mipmaps
  vec3 surface;     // for a reflection: the plane that it is seen in,
  float gloss;      // the radius by which that plane's roughness blurs what is far from it,
  vec2 spacing;     // and from one texel to the next, which is less across than up where the plane is seen aslant
  float minRadius;  // hides the steps of a picture that was drawn small
};

UNIFORM_BLOCK(0, DiscUniforms, uDisc);
TEXTURE(0, sampler2D, uDiscSource);
TEXTURE(1, sampler2D, uDiscDepth);

SHARED_END
