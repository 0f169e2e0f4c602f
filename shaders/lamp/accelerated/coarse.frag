// The coarse pass: traces the ray at one corner of the tiles. See tiles.glsl.
#include "lamp/accelerated/ray_sample.glsl"

layout(location = 0) out vec4 oWax;
layout(location = 1) out vec4 oSkipAndDistance;
layout(location = 2) out vec4 oNearEdge;

void main() {
  const float TO_MIDDLE = sqrt(0.5) * (TILE - 1);  // no pixel's centre is farther from its nearest corner
  RaySample corner = sampleRay(uGrid.firstPixel + TILE * floor(gl_FragCoord.xy), NO_SKIP, TO_MIDDLE);
  oWax = corner.wax;
  oSkipAndDistance = vec4(packSkip(corner.skip), corner.distance);
  oNearEdge = corner.nearEdge;
}
