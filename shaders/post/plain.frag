// Shows a texture as it is.
#include "common/math.glsl"

layout(binding = 0) uniform sampler2D uSource;
uniform bool uIsLight;
uniform bool uTopDown;

noperspective in vec2 vUv;
out vec4 oColor;

void main() {
  vec3 color = texture(uSource, vec2(vUv.x, uTopDown ? 1.0 - vUv.y : vUv.y)).rgb;
  oColor = vec4(uIsLight ? srgbFromLinear(color) : color, 1.0);
}
