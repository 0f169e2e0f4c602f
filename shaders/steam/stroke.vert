// A rectangle round one stroke, laid on the mask.
#include "common/math.glsl"
#include "steam/stroke.h"

out vec2 vPlace;  // metres along the stroke from its start, and across it
flat out float vLength;
flat out float vRadius;
flat out float vClock;

void main() {
  const float ROOM_IN_RADII = 1.3, ROOM_IN_TEXELS = 3.0;  // for the soft edge
  Stroke stroke = uStrokes.strokes[gl_InstanceID];
  vec2 along = stroke.to - stroke.from;
  vLength = length(along);
  vRadius = stroke.radius;
  vClock = stroke.clock;

  vec2 corner = quadCorner(gl_VertexID);
  vPlace = corner * (ROOM_IN_RADII * stroke.radius + ROOM_IN_TEXELS * uStrokes.texelSize);
  if (corner.x > 0.0) vPlace.x += vLength;
  vec2 forward = vLength > 1e-7 ? along / vLength : vec2(1.0, 0.0);
  vec2 point = stroke.from + vPlace.x * forward + vPlace.y * vec2(-forward.y, forward.x);
  gl_Position = vec4(2.0 * point / uStrokes.paneSize, 0.0, 1.0);
}
