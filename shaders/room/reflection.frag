// Adds to the frame what a flat surface mirrors.
#pragma vertex "room/reflection.vert"
#include "common/composite.glsl"
#include "room/grazing.glsl"
#include "room/reflection.h"

in vec3 vToEye;
out vec4 oColor;

void main() {
  float reflectance = mix(uReflector.f0, 1.0, grazing(abs(normalize(vToEye).z), uReflector.roughness));
  oColor =
      composite(vec4(reflectance * textureLod(uReflected, gl_FragCoord.xy * uReflector.invFrameSize, 0.0).rgb, 0.0));
}
