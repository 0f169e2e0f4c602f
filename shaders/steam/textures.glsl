// Reads the pane's textures, and hands what they hold to amount.glsl.
#include "steam/amount.glsl"
#include "steam/bindings.h"

float gradientAt(vec2 uv) { return textureLod(uGradient, uv, 0.0).r; }
float maskAt(vec2 uv) { return maskAmount(uPane.steam, textureLod(uWipedAt, uv, 0.0).r); }

float breathAt(vec2 point, float raggedness) {
  float breath = 0.0;
  for (int i = 0; i < uPane.breathCount; ++i) {
    breath = max(breath, breathAmount(uPane.breaths[i].xy, uPane.breaths[i].z, point, raggedness));
  }
  return breath;
}

// The article's amount, where a patch of breath is quite round.
float steamAt(vec2 uv) {
  return steamAmount(maskAt(uv), grownAmount(uPane.steam, gradientAt(uv)), breathAt((uv - 0.5) * uPane.size, 0.5));
}

// The scene beyond the glass, blurred. Things in front of the glass were given no weight, and alpha holds the sum of
// the weights, so dividing by it fills their place from what lies round them.
vec3 blurredAt(vec2 pixel) {
  vec4 sum = textureLod(uBlurred, pixel * uPane.blurredUvPerPixel, 0.0);
  return sum.rgb * (1.0 / max(sum.a, 1e-5));
}
