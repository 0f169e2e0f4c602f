// Shows a texture as it is.
#include "common/math.glsl"
#include "post/plain.h"

noperspective in vec2 vUv;
out vec4 oColor;

void main() {
  vec4 source = texture(uShown, vec2(vUv.x, uPlain.topDown ? 1.0 - vUv.y : vUv.y));
  vec3 color = source.rgb + (1.0 - source.a) * uPlain.behind;
  oColor = vec4(uPlain.isLight ? srgbFromLinear(color) : color, 1.0);
}
