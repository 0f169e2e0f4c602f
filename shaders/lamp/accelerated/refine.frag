// Edge refinement: traces every ray of the tiles that hold an edge. See tiles.glsl.
// They get a pass of their own because a GPU retires pixels in order, so among the rest they would hold everything up.
#pragma vertex "lamp/accelerated/refine.vert"
#include "lamp/accelerated/ray_sample.glsl"

flat in vec3 vSkip;
out vec4 oWax;

void main() { oWax = sampleRay(uGrid.firstPixel + gl_FragCoord.xy, unpackSkip(vSkip), 0.0).wax; }
