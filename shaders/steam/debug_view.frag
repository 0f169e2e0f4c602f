// The --show views of the steam.
#include "steam/textures.glsl"

noperspective in vec2 vUv;
out vec4 oColor;

void main() {
  vec3 color = blurredAt(gl_FragCoord.xy);
  if (uPane.debugView == VIEW_GRADIENT) color = vec3(gradientAt(vUv));
  if (uPane.debugView == VIEW_MASK) color = vec3(maskAt(vUv));
  if (uPane.debugView == VIEW_STEAM) color = vec3(steamAt(vUv));
  oColor = vec4(color, 1.0);
}
