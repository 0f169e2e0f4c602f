// Adds what window_glass.frag drew at a small size.
#include "common/layers.glsl"

layout(binding = 0) uniform sampler2D uSteady;
layout(binding = 1) uniform sampler2D uLampLit;
uniform vec2 uPerPixel;

void main() {
  vec2 uv = gl_FragCoord.xy * uPerPixel;
  writeLayers(textureLod(uSteady, uv, 0.0).rgb, textureLod(uLampLit, uv, 0.0).rgb);
}
