// The --show views of the steam.
#include "steam/amount.glsl"
#include "steam/scene.glsl"

uniform int uView;

noperspective in vec2 vUv;
out vec4 oColor;

void main() {
  const int GRADIENT = 1, MASK = 2, STEAM = 3;
  vec3 color = blurredAt(gl_FragCoord.xy);
  if (uView == GRADIENT) color = vec3(gradientAt(vUv));
  if (uView == MASK) color = vec3(maskAt(vUv));
  if (uView == STEAM) color = vec3(steamAt(vUv));
  oColor = vec4(color, 1.0);
}
