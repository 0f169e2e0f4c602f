// All that changes slowly across the picture, at a small size: the bloom in rgb, and the scene's own gain in alpha.
#include "post/bloom.h"

noperspective in vec2 vUv;
out vec4 oBloomAndGain;

void main() {
  // A lens scatters a little of all light, so there is no threshold for things to flicker across.
  const float SCATTERED = 0.052;
  vec4 blurred =
      textureLod(uNearBlur, vUv * uBloom.nearScale, 0.0) + textureLod(uWideBlur, vUv * uBloom.wideScale, 0.0);
  float gain = uBloom.exposure * (1.0 - 2.0 * uBloom.vignette * dot(vUv - 0.5, vUv - 0.5));
  oBloomAndGain = gain * mix(vec4(0.0, 0.0, 0.0, 1.0), vec4(blurred.rgb / blurred.a, 0.0), SCATTERED * uBloom.strength);
}
