// A rectangle round one drop, turned to its heading. The attributes are a DropPose.
#include "steam/lights.glsl"

layout(location = 0) in vec2 aCentre;
layout(location = 1) in float aRadius;
layout(location = 2) in float aTail;
layout(location = 3) in float aHeading;
layout(location = 4) in float aSeed;

out vec2 vPlace;  // in radii from the centre, with y along the tail
out vec2 vPoint;  // on the pane
flat out float vTail;
flat out float vSeed;
flat out float vPixel;  // its width, in radii
flat out vec3 vIrradiance;
flat out vec2 vLightDirection;

void main() {
  // In radii: room for all that toUnitDisc() can make of a drop, and for its anti-aliased edge.
  const float ROOM_ROUND = 1.25, ROOM_ABOVE = 0.3, ROOM_FOR_TAIL = 1.8, MAX_EDGE = 4.0;
  vec2 corner = quadCorner(gl_VertexID);
  vPixel = uPane.pixelAngle * distance(uPane.eye, vec3(aCentre, 0.0)) / max(aRadius, 1e-6);
  vPlace = corner * (ROOM_ROUND + min(vPixel, MAX_EDGE));
  if (corner.y > 0.0) vPlace.y += ROOM_ABOVE + ROOM_FOR_TAIL * aTail;

  vec2 up = normalize(vec2(-aHeading * aTail, 1.0));
  vPoint = aCentre + aRadius * (vPlace.x * vec2(up.y, -up.x) + vPlace.y * up);
  gl_Position = uPane.clipFromPane * vec4(vPoint, 0.0, 1.0);

  PaneLight light = lightOnPane(uPane.steam, aCentre);
  vIrradiance = light.irradiance;
  vLightDirection = light.direction;
  vTail = aTail;
  vSeed = aSeed;
}
