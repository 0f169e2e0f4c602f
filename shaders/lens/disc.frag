// Blurs a picture in which nothing hides anything else: the outside, one effect, or a reflection.
#pragma variant DEPTH  // each texel has a depth of its own
#include "lens/disc.h"
#include "lens/gloss.glsl"
#include "lens/spiral.glsl"

noperspective in vec2 vUv;
out vec4 oColor;

void main() {
  float depth = DEPTH ? textureLod(uDiscDepth, vUv, 0.0).r : dot(uDisc.subject, vec3(vUv, 1.0));
  float dioptres = dioptresAt(uDisc.focus, depth);
  float beyond = shareBeyond(uDisc.focus, uDisc.surface, vUv, dioptres);
  float radius = max(blurRadius(uDisc.focus, dioptres), uDisc.gloss * beyond);
  radius = max(radius, uDisc.minRadius);

  // The taps are some texels apart, so a point of light must be about that wide, or it would show each of them.
  float level = uDisc.level + saturate(0.5 * (radius - 1.0));
  vec4 sum = CENTRE_TAP.area * textureLod(uDiscSource, vUv, level);
  float total = CENTRE_TAP.area;
  for (Tap tap = nextTap(CENTRE_TAP); tap.radius < radius + 0.5; tap = nextTap(tap)) {
    float weight = tap.area * insideDisc(tap, radius);
    sum += weight * textureLod(uDiscSource, vUv + tap.radius * tap.direction * uDisc.spacing, level);
    total += weight;
  }
  oColor = sum / total;
}
