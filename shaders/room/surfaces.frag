// Sums up the two surfaces that a pixel may show, so that relight.frag needs one fetch to find them.
#include "room/relight.h"

out vec3 oSurfaces;  // how far ahead the near and the far one are, and the share of the far one

void main() {
  const float OUTSIDE = 0.01;  // dioptres; no emitter's light gets so far
  const float SAME_SURFACE = 0.02;
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  float near = max(dioptresAt(uRelight.focus, texelFetch(uRoomNearDepth, pixel, 0).r), OUTSIDE);
  float far = max(dioptresAt(uRelight.focus, texelFetch(uRoomFarDepth, pixel, 0).r), OUTSIDE);
  oSurfaces =
      vec3(1.0 / near, 1.0 / far, near - far > SAME_SURFACE ? 1.0 - texelFetch(uRoomCoverage, pixel, 0).r : 0.0);
}
