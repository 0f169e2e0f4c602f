// One built-in shape, with its material.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(room)

struct STD140 ShapeUniforms {
  mat4 worldFromMesh;
  mat3 normalMatrix;
  vec2 invLightmapSize;
  vec2 patternOffset;
  vec3 color;
  float invPatternSize;
  vec3 secondColor;
  bool32 patterned;
  float roughness;
  float metallic;
  float varnish;
  float f0;  // of what is not metal
  float bump;
  float emission;
  float emitterGlow;  // emission in the emitters' colour
  vec3 mirrorNormal;  // of the face that has a planar reflection; zero if none has
  vec2 invFrameSize;
};

UNIFORM_BLOCK(2, ShapeUniforms, uShape);
TEXTURE(0, sampler2D, uPattern);  // weight of the second colour, roughness, slope
TEXTURE(1, sampler2DArray, uLightmap);
TEXTURE(4, sampler2D, uSteadyMirrored);
TEXTURE(5, sampler2D, uEmitterLitMirrored);

SHARED_END
