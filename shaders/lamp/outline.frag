// Traces the rays of the blocks that hold an outline. A GPU retires pixels in order, so among the rest these would hold
// everything up.
#include "lamp/sighting.glsl"
#include "lamp/survey.glsl"

flat in vec3 vCourse;
out vec4 oWax;

void main() { oWax = sightThrough(uFirstPixel + gl_FragCoord.xy, vCourse, 0.0).wax; }
