// How much of a pixel shows an effect, where something solid covers part of it.
#pragma variant EDGES  // the frame was resolved from several samples: see Frame::nearDepth
#include "common/composite.h"

// The depth test lets a pixel through if any of it shows the effect. This is how much does.
float visibleCoverage() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  if (!EDGES || texelFetch(uNearDepth, pixel, 0).r >= gl_FragCoord.z) return 1.0;
  float uncovered = 1.0 - texelFetch(uNearCoverage, pixel, 0).r;
  // An approximation. The solid's colour is mixed into the pixel already, and the effect would dim that too. So the
  // effect is held back, the more so the less of the pixel it has.
  const float MIN_STRENGTH = 0.4;
  return uncovered * mix(MIN_STRENGTH, 1.0, uncovered);
}
