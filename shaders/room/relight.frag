// Makes this frame's room from the cached layers, by giving the emitters' light its present colour and pattern.
#pragma vertex "room/relight.vert"
#include "common/packing.glsl"
#include "room/emitter_map.glsl"
#include "room/relight.h"

noperspective in vec3 vRay;
out vec3 oColor;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec3 surfaces = texelFetch(uSurfaces, pixel, 0).xyz;
  vec3 color = emitterColorAt(uRelight.eye + surfaces.x * vRay);
  // Across a blurred edge, either surface's pattern alone would leave an outline.
  if (surfaces.z > 0.0) color = mix(color, emitterColorAt(uRelight.eye + surfaces.y * vRay), surfaces.z);
  oColor = dithered(texelFetch(uSteady, pixel, 0).rgb + texelFetch(uEmitterLit, pixel, 0).rgb * color, DITHER_RELIGHT);
}
