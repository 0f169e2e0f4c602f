// A rectangle round one small bulb. It is drawn as a disc and not as a mesh, so it stays round and steady however small
// or blurred it is. The lens makes its glare, so that lies over everything, and fades as the bulb is hidden.
#include "lens/gloss.glsl"
#include "room/glare.h"

layout(location = 0) in vec4 aBulb;  // centre and radius
layout(location = 1) in vec3 aRadiance;

noperspective out vec2 vOffset;  // pixels from its centre
flat out vec3 vColor;
flat out vec3 vSize;  // the disc's radius, the softness of its edge, and the glare's reach

// The share of the pixels round a bulb in which nothing stands well in front of it.
float visibility(vec2 centre, float radius, float ahead) {
  float seen = 0.0;
  for (int i = 0; i < 9; ++i) {
    float depth = textureLod(uGlareDepth, centre + radius * vec2(i % 3 - 1, i / 3 - 1) / uGlare.frameSize, 0.0).r;
    seen += step(dioptresAt(uGlare.focus, depth), 1.0 / ahead) / 9.0;
  }
  return seen;
}

void main() {
  const float REACH = 9.0;       // radii
  const float CLEARANCE = 6.0;   // radii; what is nearer than the bulb by less is its own glass or wire
  const float MIN_RADIUS = 1.2;  // pixels
  vec4 clip = uGlare.clipFromWorld * vec4(aBulb.xyz, 1.0);
  float ahead = max(clip.w, 4.0 * CLEARANCE * aBulb.w);
  vec2 centre = screenUv(clip);
  float sharp = aBulb.w / (ahead * uGlare.pixelAngle);
  float radius = max(max(sharp, MIN_RADIUS), blurRadius(uGlare.focus, 1.0 / ahead));
  // Varnish draws it out, as disc.frag does the rest of a reflection.
  float beyond = shareBeyond(uGlare.focus, uGlare.surface, centre, 1.0 / ahead);
  vec2 stretch = 1.0 + vec2(0.4, 1.6) * uGlare.gloss * beyond / radius;

  float seen = visibility(centre, radius, ahead - CLEARANCE * aBulb.w);
  if (clip.w < ahead || dot(uGlare.clipPlane, vec4(aBulb.xyz, 1.0)) < 0.0) seen = 0.0;
  vColor = aRadiance * square(seen * sharp / radius) / (stretch.x * stretch.y);
  vSize = vec3(radius, uGlare.gloss > 0.0 ? radius : max(0.6 * sharp, 1.0), REACH * sharp + 2.0 * radius);
  vOffset = seen > 0.0 ? vSize.z * quadCorner(gl_VertexID) : vec2(0.0);
  gl_Position = vec4(2.0 * (centre + vOffset * stretch / uGlare.frameSize) - 1.0, 0.0, 1.0);
}
