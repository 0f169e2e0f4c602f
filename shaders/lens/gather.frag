// Depth of field, step 3: each texel gathers the discs that cover it.
//
// What lies in front spreads by its own blur, and so never smears a sharp thing over its background. What lies behind
// shows through by this texel's blur, so a blurred outline fades inward as far as it does outward.
#pragma vertex "lens/tile.vert"
#include "lens/depth_of_field.h"
#include "lens/spiral.glsl"

flat in float vReach;
layout(location = 0) out vec4 oColor;  // alpha is how far it replaces the sharp picture
layout(location = 1) out vec4 oMoments;

// These add up over all that a texel shows, and tell blend.frag its depths: three powers of the dioptres, and 1 for
// the outside.
vec4 momentsOf(float dioptres) { return vec4(dioptres * vec3(1.0, dioptres, square(dioptres)), dioptres == 0.0); }

void main() {
  const float SAME_SURFACE = 0.05;  // dioptres
  vec2 texel = 1.0 / vec2(textureSize(uReduced, 0));
  vec4 centre = texelFetch(uReduced, ivec2(gl_FragCoord.xy), 0);
  float radius = roomBlurRadius(uField.focus, centre.a);

  vec4 own = CENTRE_TAP.area * vec4(centre.rgb, 1.0), ownMoments = CENTRE_TAP.area * momentsOf(centre.a);
  vec4 front = vec4(0.0), frontMoments = vec4(0.0);
  for (Tap tap = nextTap(CENTRE_TAP); tap.radius < vReach + 0.5; tap = nextTap(tap)) {
    vec4 other = textureLod(uReduced, (gl_FragCoord.xy + tap.radius * tap.direction) * texel, 0.0);
    float inFront = saturate((other.a - centre.a) / SAME_SURFACE - 1.0);
    float otherRadius = roomBlurRadius(uField.focus, other.a);
    float spread = inFront * tap.area * insideDisc(tap, otherRadius) / (PI * square(max(otherRadius, 1.0)));
    float seen = (1.0 - inFront) * tap.area * insideDisc(tap, radius);
    front += spread * vec4(other.rgb, 1.0);
    frontMoments += spread * momentsOf(other.a);
    own += seen * vec4(other.rgb, 1.0);
    ownMoments += seen * momentsOf(other.a);
  }

  const float FRINGE = 12.0;  // a fringe this faint, or more, is taken from here whole
  float covered = min(front.a, 1.0);
  vec2 weights = vec2((1.0 - covered) / own.a, covered / max(front.a, 1e-6));
  oColor = vec4(weights.x * own.rgb + weights.y * front.rgb, max(saturate(FRINGE * covered), blurredShare(radius)));
  oMoments = weights.x * ownMoments + weights.y * frontMoments;
}
