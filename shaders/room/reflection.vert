// The rectangle of a flat surface.
#include "common/math.glsl"
#include "room/reflection.h"

out vec3 vToEye;

void main() {
  vec3 corner = vec3(0.5 * uReflector.size * quadCorner(gl_VertexID), 0.0);
  vToEye = uReflector.eye - corner;
  gl_Position = uReflector.clipFromSurface * vec4(corner, 1.0);
}
