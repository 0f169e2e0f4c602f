// A rectangle round one mark, laid on the mask.
#include "common/math.glsl"

layout(location = 0) in vec4 aEnds;
layout(location = 1) in vec3 aMark;  // radius, fog clock, 1 for breath
uniform vec2 uPaneSize;
uniform float uTexelSize;

out vec2 vPlace;  // metres along the mark from its start, and across it
flat out vec4 vMark;

void main() {
  vec2 along = aEnds.zw - aEnds.xy;
  float markLength = length(along);
  vec2 forward = markLength > 1e-7 ? along / markLength : vec2(1.0, 0.0);
  vPlace = QUAD_CORNER * (1.3 * aMark.x + 3.0 * uTexelSize) + vec2(QUAD_CORNER.x > 0.0 ? markLength : 0.0, 0.0);
  vMark = vec4(aMark, markLength);
  vec2 point = aEnds.xy + vPlace.x * forward + vPlace.y * vec2(-forward.y, forward.x);
  gl_Position = vec4(2.0 * point / uPaneSize, 0.0, 1.0);
}
