// The rectangle of one window.
#include "common/math.glsl"
#include "room/glass.h"

void main() { gl_Position = uGlass.clipFromOpening * vec4(0.5 * uGlass.size * quadCorner(gl_VertexID), 0.0, 1.0); }
