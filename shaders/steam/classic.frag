// The steam as "Steam shader effect" draws it: the scene cross-faded to its blur, plus white noise, plus a lightness.
#include "common/noise.glsl"
#include "steam/amount.glsl"
#include "steam/glass.glsl"

uniform float uGrain;
uniform float uLightness;

in vec2 vUv;
out vec4 oColor;

// At their sliders' ends, in linear light.
const float FULL_GRAIN = 0.1;
const float FULL_LIGHTNESS = 0.4;
const float GRAINS_PER_METRE = 1200.0;

void main() {
  float noise = random(ivec2(vUv * (uPaneSize * GRAINS_PER_METRE)), 0u) - 0.5;
  vec3 steam = blurredAt(gl_FragCoord.xy) + FULL_GRAIN * uGrain * noise + FULL_LIGHTNESS * uLightness;
  oColor = overGlass(vec4(max(steam, 0.0), 1.0) * steamAt(vUv));
}
