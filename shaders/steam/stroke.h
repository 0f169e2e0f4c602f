// A batch of strokes, for steam/stroke.vert and steam/stroke.frag.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(steam)

const int MAX_STROKES = 64;

struct STD140 Stroke {
  vec2 from;
  vec2 to;
  float radius;
  float clock;  // when it was made
};

struct STD140 StrokeUniforms {
  vec2 paneSize;
  float texelSize;  // of the mask, in metres
  bool32 breath;    // they fog the glass, and do not wipe it
  Stroke strokes[MAX_STROKES];
};

UNIFORM_BLOCK(0, StrokeUniforms, uStrokes);

SHARED_END
