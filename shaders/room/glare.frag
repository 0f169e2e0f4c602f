// The glare round a small bulb, which is too tight for the bloom to show.
#pragma vertex "room/glare.vert"
#include "common/math.glsl"

noperspective in vec2 vPlace;
flat in vec3 vColor;
out vec4 oColor;

void main() {
  const float TIGHTNESS = 26.0;
  float fromCentre = dot(vPlace, vPlace);
  oColor = vec4(vColor * square(saturate(1.0 - fromCentre) / (1.0 + TIGHTNESS * fromCentre)), 0.0);
}
