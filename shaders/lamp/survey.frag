// Traces the ray at one corner, and notes what it tells of the rays round it.
#include "lamp/sighting.glsl"
#include "lamp/survey.glsl"

layout(location = 0) out vec4 oWax;
layout(location = 1) out vec4 oCourse;  // and then the distance
layout(location = 2) out vec4 oBrushed;

void main() {
  const float TO_MIDDLE = sqrt(0.5) * (BLOCK - 1);  // no pixel's centre is farther from a corner
  Sighting sighting = sightThrough(uFirstPixel + BLOCK * floor(gl_FragCoord.xy), WHOLE_WAY, TO_MIDDLE);
  oWax = sighting.wax;
  oCourse = vec4(sighting.course, sighting.distance);
  oBrushed = sighting.brushed;
}
