// The camera and the lights, for all that is drawn with the room.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(room)

const int MAX_EMITTERS = 16;
const int MAX_LIGHTS = 16;

struct STD140 RodLight {
  vec3 bottom;
  float radius;
  vec3 top;
  float strength;
};

struct STD140 BallLight {
  vec3 centre;
  float radius;
  vec3 color;
};

struct STD140 RoomUniforms {
  mat4 clipFromWorld;
  vec4 clipPlane;  // a mirror shows only what is in front of this
  vec3 eye;
  vec3 skyLight;
  vec3 probeCentre;     // the reflection probe
  float probeStrength;  // 0 in the probe itself, and in a planar reflection
  vec3 probeMin;        // the box that it is projected onto
  vec3 probeMax;
  RodLight emitters[MAX_EMITTERS];
  BallLight lights[MAX_LIGHTS];
};

UNIFORM_BLOCK(0, RoomUniforms, uRoom);
TEXTURE(2, samplerCube, uSteadyProbe);
TEXTURE(3, samplerCube, uEmitterLitProbe);

SHARED_END
