// Shows a texture as it is.
#include "common/math.glsl"

layout(binding = 0) uniform sampler2D uSource;
uniform bool uIsLight;
uniform bool uTopDown;
uniform vec3 uBehind;  // shows where the source is transparent

noperspective in vec2 vUv;
out vec4 oColor;

void main() {
  vec4 source = texture(uSource, vec2(vUv.x, uTopDown ? 1.0 - vUv.y : vUv.y));
  vec3 color = source.rgb + (1.0 - source.a) * uBehind;
  oColor = vec4(uIsLight ? srgbFromLinear(color) : color, 1.0);
}
