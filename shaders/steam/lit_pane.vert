// The pane as a grid. Its light changes slowly, so that is worked out here and not for each pixel.
#include "steam/lights.glsl"

uniform mat4 uClipFromPane;
uniform vec2 uPaneSize;
uniform ivec2 uCells;
uniform float uLightness;

out vec2 vUv;
out vec2 vPoint;
out vec3 vMilk;  // the light that full fog scatters towards the eye
out vec2 vLightFrom;
out float vWarmth;

// Each instance is one row.
void main() {
  vUv = vec2(gl_VertexID >> 1, gl_InstanceID + (gl_VertexID & 1)) / vec2(uCells);
  vPoint = (vUv - 0.5) * uPaneSize;
  Lighting lighting = lightingAt(vPoint);
  vMilk = uLightness * (0.8 * lighting.light + 2.9 * uAmbient);
  vLightFrom = lighting.from;
  vWarmth = lighting.warmth;
  gl_Position = uClipFromPane * vec4(vPoint, 0.0, 1.0);
}
