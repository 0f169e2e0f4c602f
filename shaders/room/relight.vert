// One triangle that covers the target. A pixel's place in the world is linear in its depth, before the division by w.
#include "room/relight.h"

noperspective out vec4 vAtNoDepth;
flat out vec4 vPerDepth;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  vAtNoDepth = uRelight.worldFromClip * vec4(corner, -1.0, 1.0);
  vPerDepth = 2.0 * uRelight.worldFromClip[2];
  gl_Position = vec4(corner, 0.0, 1.0);
}
