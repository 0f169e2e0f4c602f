// The sky and the city. All is in the city's space, in metres.
#pragma once
#include "lens/focus.h"

SHARED_BEGIN(outside)
SHARED_USING(lens, Focus)

struct STD140 CityUniforms {
  Focus focus;
  mat4 clipFromCity;
  mat3 rayFromScreen;
  vec3 eye;
  float pixelAngle;
  vec2 frameSize;
  float roomDepthRange;  // window depths up to this are the room's
  float ground;
  float block;           // the street grid's spacing
  float skylineNearest;  // see Skyline
  float skylineOctaves;

  vec3 zenith;  // see Sky
  vec3 horizon;
  vec3 sunset;
  vec3 sunlight;
  vec2 toSun;  // along the ground
  float night;
  float haze;
  float gain;

  float phase;  // from 0 to 1 in `period` seconds
  float period;
  float traffic;
  float snow;
  vec4 roads[2];  // the ends of each boulevard
};

UNIFORM_BLOCK(0, CityUniforms, uCity);
TEXTURE(3, sampler2D, uNoise);
TEXTURE(4, sampler2D, uSkyline);
TEXTURE(5, sampler2D, uBackdrop);
TEXTURE(6, sampler2D, uFrameDepth);

SHARED_END
