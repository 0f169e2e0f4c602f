// The steam as "Steam shader effect" draws it: the scene cross-faded to its blur, plus white noise, plus a lightness.
#pragma vertex "steam/pane.vert"
#pragma variant FULLY_GROWN  // t is so high that s is 1 everywhere, and the gradient need not be read
#include "common/noise.glsl"
#include "steam/classic.glsl"
#include "steam/over_glass.glsl"

in vec2 vUv;  // from 0 to 1 over the pane
out vec4 oColor;

void main() {
  // 1. Amount.
  float amount = FULLY_GROWN ? maskAt(vUv) : steamAt(vUv);

  // 2. Shade.
  float noise = random(ivec2(vUv * (uPane.size * GRAINS_PER_METRE)), 0u);
  vec3 color = shadeClassic(uPane.steam, blurredAt(gl_FragCoord.xy), noise);

  // 3. Cross-fade.
  oColor = overGlass(vec4(color, 1.0) * amount);
}
