// Adds what window_glass.frag drew at a small size. Blending could not dither the sum.
#include "common/layers.glsl"

layout(binding = 0) uniform sampler2D uSteady;
layout(binding = 1) uniform sampler2D uLampLit;
layout(binding = 2) uniform sampler2D uSteadyBefore;
layout(binding = 3) uniform sampler2D uLampLitBefore;
uniform vec2 uPerPixel;

void main() {
  vec2 uv = gl_FragCoord.xy * uPerPixel;
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  writeLayers(texelFetch(uSteadyBefore, pixel, 0).rgb + textureLod(uSteady, uv, 0.0).rgb,
              texelFetch(uLampLitBefore, pixel, 0).rgb + textureLod(uLampLit, uv, 0.0).rgb);
}
