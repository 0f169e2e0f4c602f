// What the pane knows of the scene: the blurred picture beyond it, and what stands in front.
#include "common/overlay.glsl"

layout(binding = 2) uniform sampler2D uBlurred;  // weighted by alpha
uniform vec2 uBlurredPerPixel;

vec3 blurredAt(vec2 pixel) {
  vec4 sum = textureLod(uBlurred, pixel * uBlurredPerPixel, 0.0);
  return sum.rgb * (1.0 / max(sum.a, 1e-5));
}
