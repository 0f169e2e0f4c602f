// Makes this frame's room from the cached layers, by giving the emitters' light its present colour and pattern.
#pragma vertex "room/relight.vert"
#include "common/packing.glsl"
#include "room/emitter_map.glsl"
#include "room/relight.h"

noperspective in vec4 vAtNoDepth;
flat in vec4 vPerDepth;
out vec3 oColor;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 world = vAtNoDepth + vPerDepth * min(texelFetch(uRoomDepth, pixel, 0).r, uRelight.roomDepthRange - 0.001);
  vec3 emitterLight = texelFetch(uEmitterLit, pixel, 0).rgb * emitterColorAt(world.xyz * (1.0 / world.w));
  oColor = dithered(texelFetch(uSteady, pixel, 0).rgb + emitterLight, DITHER_RELIGHT);
}
