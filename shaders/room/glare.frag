// A small bulb, and the glare round it, which is too tight for the bloom to show.
#pragma vertex "room/glare.vert"
#include "common/math.glsl"

noperspective in vec2 vOffset;
flat in vec3 vColor;
flat in vec3 vSize;
out vec4 oColor;

void main() {
  const float GLARE = 0.09;  // of the bulb's radiance, at its middle
  const float TIGHTNESS = 36.0;
  float disc = smoothstep(-vSize.y, vSize.y, vSize.x - length(vOffset));
  float fromCentre = dot(vOffset, vOffset) / square(vSize.z);
  float glare = GLARE * square(saturate(1.0 - fromCentre) / (1.0 + TIGHTNESS * fromCentre));
  oColor = vec4(vColor * (square(disc) + glare), 0.0);
}
