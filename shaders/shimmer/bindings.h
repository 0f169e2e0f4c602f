// What the shimmer's shaders get from the program. effects/shimmer/shimmer_uniforms.cpp fills it in.
#pragma once
#include "shimmer/inputs.h"

SHARED_BEGIN(shimmer)

const int MAX_LIGHTS = 4;
const int RIBBONS = 8;
const int RIBBON_COLUMNS = 6;  // of vertices, in each ribbon's mesh
const int RIBBON_ROWS = 64;
const int LIGHT_CELLS = 3;                       // along each side of the grid in column.vert
const int VIEW_VAPOUR = 1, VIEW_DEFLECTION = 2;  // of ShimmerView

struct STD140 ShimmerUniforms {
  Column column;
  mat4 viewFromShimmer;
  mat4 sumClipFromView;  // uSums covers only the column's part of the picture
  mat3 viewFromPixel;    // from (x, y, 1) to a direction in the camera's space
  mat3 worldFromView;
  vec3 ambient;  // stands in for uEnvironment
  bool32 hasEnvironment;

  vec2 frameSize;
  vec2 regionMin;  // the column's pixels
  vec2 regionMax;
  vec2 sumUvPerPixel;
  vec2 copyMin;  // the pixels that uBehind holds
  vec2 copyMax;
  vec2 copyUvPerPixel;
  vec2 invDistanceFromDepth;  // scale and offset: for a perspective projection, 1 / distance is linear in depth
  float pixelsPerTexel;       // of uSums
  float pixelAngle;
  float maxShift;      // in pixels
  float nearestDepth;  // of the column, in clip space
  float scale;         // of the node
  int debugView;

  int lightCount;
  Light lights[MAX_LIGHTS];
  Wave waves[WAVES];
  Vortex vortices[VORTICES];
  Ribbon ribbons[RIBBONS];
};

UNIFORM_BLOCK(0, ShimmerUniforms, uShimmer);
TEXTURE(3, sampler2D, uVertices);       // from plume.frag: position and density
TEXTURE(4, sampler2D, uSums);           // from ribbon.frag: see Sheet
TEXTURE(5, sampler2D, uDepth);          // the frame's
TEXTURE(6, sampler2D, uBehind);         // a copy of the frame round the column
TEXTURE(7, samplerCube, uEnvironment);  // the room all round

SHARED_END
