// Blurs a picture in which nothing hides anything else: the outside, one effect, or a reflection.
#pragma variant DEPTH  // each texel has a depth of its own
#include "lens/disc.h"
#include "lens/spiral.glsl"

noperspective in vec2 vUv;
out vec4 oColor;

void main() {
  float depth = DEPTH ? textureLod(uDiscDepth, vUv, 0.0).r : dot(uDisc.subject, vec3(vUv, 1.0));
  float dioptres = dioptresAt(uDisc.focus, depth);
  // A rough mirror is sharp where a thing touches it, and blurs it by the share of the ray that lies beyond.
  float beyond = saturate(1.0 - dioptres / (dioptresAt(uDisc.focus, dot(uDisc.surface, vec3(vUv, 1.0))) + 1e-6));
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
