// Depth of field, step 3: each texel gathers the discs that cover it.
//
// What lies in front spreads by its own blur, and so never smears a sharp thing over its background. What lies behind
// shows through by this texel's blur, so a blurred outline fades inward as far as it does outward.
#pragma vertex "lens/tile.vert"
#include "lens/depth_of_field.h"
#include "lens/spiral.glsl"

flat in float vReach;
layout(location = 0) out vec4 oColor;  // alpha is how far it replaces a pixel that is sharp itself
layout(location = 1) out vec4 oEdge;   // dioptres of the near and the far surface, and the near one's coverage

void main() {
  const float SAME_SURFACE = 0.05;  // dioptres
  vec2 texel = 1.0 / vec2(textureSize(uReduced, 0));
  vec4 centre = texelFetch(uReduced, ivec2(gl_FragCoord.xy), 0);
  float radius = roomBlurRadius(uField.focus, centre.a);

  vec4 own = CENTRE_TAP.area * vec4(centre.rgb, 1.0);
  vec4 front = vec4(0.0);
  float behind = 0.0;
  float nearest = centre.a, farthest = centre.a;
  for (Tap tap = nextTap(CENTRE_TAP); tap.radius < vReach + 0.5; tap = nextTap(tap)) {
    vec4 other = textureLod(uReduced, (gl_FragCoord.xy + tap.radius * tap.direction) * texel, 0.0);
    float nearer = (other.a - centre.a) / SAME_SURFACE;
    float inFront = saturate(nearer - 1.0);
    float otherRadius = roomBlurRadius(uField.focus, other.a);
    float spread = inFront * tap.area * insideDisc(tap, otherRadius) / (PI * square(max(otherRadius, 1.0)));
    float seen = (1.0 - inFront) * tap.area * insideDisc(tap, radius);
    front += spread * vec4(other.rgb, 1.0);
    own += seen * vec4(other.rgb, 1.0);
    behind += seen * saturate(-nearer - 1.0);
    if (spread > 0.0) nearest = max(nearest, other.a);
    if (seen > 0.0) farthest = min(farthest, other.a);
  }

  const float FRINGE = 8.0;  // a fringe this faint, or more, is taken from here whole
  float covered = min(front.a, 1.0);
  behind /= own.a;
  oColor = vec4(mix(own.rgb / own.a, front.rgb / max(front.a, 1e-6), covered), saturate(FRINGE * covered));
  oEdge = covered > behind ? vec4(nearest, centre.a, covered, 0.0) : vec4(centre.a, farthest, 1.0 - behind, 0.0);
}
