// The pane as a grid, with one row for each instance. Its light changes slowly, so that is worked out at the
// vertices, and not for each pixel.
#include "steam/lights.glsl"

out vec2 vUv;
out vec2 vPoint;
out PaneLight vLight;

void main() {
  vUv = vec2(gl_VertexID >> 1, gl_InstanceID + (gl_VertexID & 1)) / vec2(uPane.gridCells);
  vPoint = (vUv - 0.5) * uPane.size;
  vLight = lightOnPane(uPane.steam, vPoint);
  gl_Position = uPane.clipFromPane * vec4(vPoint, 0.0, 1.0);
}
