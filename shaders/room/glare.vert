// A square round one small bulb. Its glare is made in the lens, so it lies over everything, and fades as the bulb is
// hidden.
#include "common/math.glsl"
#include "room/glare.h"

layout(location = 0) in vec4 aBulb;  // centre and radius
layout(location = 1) in vec3 aRadiance;

noperspective out vec2 vPlace;  // from -1 to 1
flat out vec3 vColor;

void main() {
  const float REACH = 9.0;       // radii
  const float SCATTERED = 0.09;  // of the bulb's radiance, at the glare's middle
  const float CLEARANCE = 6.0;   // radii; what is nearer than the bulb by less is its own glass or wire
  vec4 clip = uGlare.clipFromWorld * vec4(aBulb.xyz, 1.0);
  float ahead = max(clip.w, 4.0 * CLEARANCE * aBulb.w);
  vec2 centre = screenUv(clip);
  float sharp = aBulb.w / (ahead * uGlare.pixelAngle);
  float radius = length(vec2(sharp, 0.5 * blurRadius(uGlare.focus, 1.0 / ahead)));

  float seen = 0.0;
  for (int i = 0; i < 9; ++i) {
    float depth = textureLod(uGlareDepth, centre + radius * vec2(i % 3 - 1, i / 3 - 1) / uGlare.frameSize, 0.0).r;
    seen += step(dioptresAt(uGlare.focus, depth), 1.0 / (ahead - CLEARANCE * aBulb.w)) / 9.0;
  }
  if (clip.w < ahead || dot(uGlare.clipPlane, vec4(aBulb.xyz, 1.0)) < 0.0) seen = 0.0;

  vColor = SCATTERED * aRadiance * square(seen * sharp / radius);
  vPlace = seen > 0.0 ? quadCorner(gl_VertexID) : vec2(0.0);
  gl_Position = vec4(2.0 * (centre + vPlace * REACH * radius / uGlare.frameSize) - 1.0, 0.0, 1.0);
}
