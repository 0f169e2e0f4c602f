// The user's photo or panorama: see PicturePlacement.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(outside)

struct STD140 PictureUniforms {
  mat3 rayFromScreen;  // with the picture's middle towards -z
  vec2 centre;
  vec2 span;
  float pixelAngle;
  float gain;
  bool32 panorama;
};

UNIFORM_BLOCK(0, PictureUniforms, uPlacement);
TEXTURE(0, sampler2D, uPicture);  // multiplied by its alpha

SHARED_END
