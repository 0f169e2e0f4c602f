// Makes this frame's room from the cached layers, by giving the lamps' light its present colour and pattern.
#include "common/packing.glsl"
#include "room/lamp_color.glsl"

layout(binding = 0) uniform sampler2D uSteady;
layout(binding = 1) uniform sampler2D uLampLit;
layout(binding = 2) uniform sampler2D uDepth;
uniform float uRoomDepthShare;

noperspective in vec4 vAtNoDepth;
flat in vec4 vPerDepth;
out vec3 oColor;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 world = vAtNoDepth + vPerDepth * min(texelFetch(uDepth, pixel, 0).r, uRoomDepthShare - 0.001);
  vec3 lampLight = texelFetch(uLampLit, pixel, 0).rgb * lampColorAt(world.xyz * (1.0 / world.w));
  oColor = dithered(texelFetch(uSteady, pixel, 0).rgb + lampLight, 1u);
}
