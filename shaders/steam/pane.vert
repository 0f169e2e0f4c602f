// The pane itself.
#include "common/math.glsl"

uniform mat4 uClipFromPane;
uniform vec2 uPaneSize;

out vec2 vUv;

void main() {
  vUv = 0.5 + 0.5 * QUAD_CORNER;
  gl_Position = uClipFromPane * vec4(0.5 * uPaneSize * QUAD_CORNER, 0.0, 1.0);
}
