// A thin lens. Distances are in dioptres, 1 / metres, in which both the blur and the depth buffer are linear.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(lens)

struct STD140 Focus {
  float farLimit;  // all between these two is sharp
  float nearLimit;
  float pixelsPerDioptre;
  float maxRadius;
  float dioptresAtNoDepth;  // of the near plane
  float dioptresPerDepth;
};

// 0 for the outside, whose depths lie past the room's.
FUNCTION float dioptresAt(Focus focus, float depth) {
  return max(focus.dioptresAtNoDepth + focus.dioptresPerDepth * depth, 0.0F);
}

// Of the circle of confusion, in pixels.
FUNCTION float blurRadius(Focus focus, float dioptres) {
  return clamp(focus.pixelsPerDioptre * max(focus.farLimit - dioptres, dioptres - focus.nearLimit), 0.0F,
               focus.maxRadius);
}

SHARED_END
