// Makes this frame's room from the cached layers, by giving the lamps' light its present colour and pattern.
#include "room/lamp_color.glsl"

layout(binding = 0) uniform sampler2D uSteady;
layout(binding = 1) uniform sampler2D uLampLit;
layout(binding = 2) uniform sampler2D uDepth;
uniform mat4 uWorldFromClip;
uniform float uRoomDepthShare;

in vec2 vUv;
out vec4 oColor;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  float depth = min(texelFetch(uDepth, pixel, 0).r, uRoomDepthShare - 0.001);
  vec4 world = uWorldFromClip * vec4(2.0 * vec3(vUv, depth) - 1.0, 1.0);
  oColor = vec4(
      texelFetch(uSteady, pixel, 0).rgb + texelFetch(uLampLit, pixel, 0).rgb * lampColorAt(world.xyz / world.w, LAMPS),
      1.0);
}
