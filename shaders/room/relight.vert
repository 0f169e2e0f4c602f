// One triangle that covers the target, with each pixel's ray.
#include "room/relight.h"

noperspective out vec3 vRay;  // one metre ahead

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  vRay = uRelight.rayFromScreen * vec3(corner, 1.0);
  gl_Position = vec4(corner, 0.0, 1.0);
}
