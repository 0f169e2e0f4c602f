// What the accelerated path gets from the program, beyond ../bindings.h. effects/lamp/tiled_trace.cpp fills it in.
#pragma once
#include "lamp/bindings.h"

SHARED_BEGIN(lamp)

const int TILE = 4;              // pixels along a tile's side
const int CELL_COUNT_BITS = 11;  // a cell is (first entry of its list << this | their number)

struct STD140 GridUniforms {
  vec3 offset;  // of the lamp's origin, in cells
  float cellSize;
  ivec3 size;
  float invCellSize;
  // The radius of safeStep()'s parabola, in blend widths. At 0.5 no step can land in wax, and at 0.6 hardly any does.
  // From 1 to 2 many do, and are taken back; closingStep() then also goes past the safe step.
  float overRelaxation;
  float clearance;  // shapes that a cell does not list make no surface this near to it

  mat3 rayFromPixel;  // from (x, y, 1) to a direction in the lamp's space
  ivec2 firstPixel;   // the tiles cover only the bottle's part of the picture, from here
  vec2 tileInClipSpace;
  vec2 cornerUvScale;  // from a pixel to uCornerWax's coordinates
  vec2 cornerUvOffset;
};

UNIFORM_BLOCK(1, GridUniforms, uGrid);
TEXTURE(5, samplerBuffer, uShapes);  // see ../shapes.glsl
TEXTURE(6, usamplerBuffer, uCells);
TEXTURE(7, usamplerBuffer, uLists);  // the shapes of each cell, one list after another

TEXTURE(8, sampler2D, uCornerWax);  // these three from coarse.frag
TEXTURE(9, sampler2D, uCornerSkips);
TEXTURE(10, sampler2D, uCornersNearEdge);
TEXTURE(11, sampler2D, uTileSkips);   // from classify.frag
TEXTURE(12, sampler2D, uRefinedWax);  // from refine.frag

SHARED_END
