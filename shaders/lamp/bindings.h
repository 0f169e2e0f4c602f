// What every shader of the lamp gets from the program. effects/lamp/lamp_uniforms.cpp fills it in.
#pragma once
#include "lamp/inputs.h"

SHARED_BEGIN(lamp)

const int MAX_BUBBLES = 16;
const int PROXY_SIDES = 24;
const int MAX_PROXY_RINGS = 68;
const int VIEW_NORMALS = 1, VIEW_STEPS = 2;  // of LampView

struct STD140 LampUniforms {
  Bottle bottle;
  Camera camera;
  TraceLimits limits;
  Material material;
  ClassicShading classic;

  mat4 clipFromLamp;
  mat3 worldFromLamp;
  vec2 backdropScale;  // from 0 to 1 over the picture, to uBackdrop's coordinates
  vec2 backdropMin;    // the part of it that has been copied
  vec2 backdropMax;
  bool32 hasEnvironment;
  bool32 refracts;  // the look is physical
  int debugView;
  int shapeCount;
  int bubbleCount;
  vec4 bubbles[MAX_BUBBLES];         // centre and radius
  vec4 proxyRings[MAX_PROXY_RINGS];  // radius and height
};

UNIFORM_BLOCK(0, LampUniforms, uLamp);
TEXTURE(3, sampler2D, uBackdrop);       // the picture behind the lamp, at half size, weighted by alpha
TEXTURE(4, samplerCube, uEnvironment);  // the room all round, in world space

SHARED_END
