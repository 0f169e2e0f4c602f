// The pane as one rectangle.
#include "common/math.glsl"
#include "steam/bindings.h"

out vec2 vUv;

void main() {
  vUv = 0.5 + 0.5 * quadCorner(gl_VertexID);
  gl_Position = uPane.clipFromPane * vec4(0.5 * uPane.size * quadCorner(gl_VertexID), 0.0, 1.0);
}
