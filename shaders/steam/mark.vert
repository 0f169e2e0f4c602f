// A rectangle round one mark, laid on the mask.
#include "common/math.glsl"

uniform vec4 uMarks[2 * 64];  // two each: the ends; and radius, fog clock, 1 for breath
uniform vec2 uPaneSize;
uniform float uTexelSize;

out vec2 vPlace;  // metres along the mark from its start, and across it
flat out vec4 vMark;

void main() {
  vec4 ends = uMarks[2 * gl_InstanceID];
  vec3 mark = uMarks[2 * gl_InstanceID + 1].xyz;
  vec2 along = ends.zw - ends.xy;
  float markLength = length(along);
  vec2 forward = markLength > 1e-7 ? along / markLength : vec2(1.0, 0.0);
  vPlace = QUAD_CORNER * (1.3 * mark.x + 3.0 * uTexelSize) + vec2(QUAD_CORNER.x > 0.0 ? markLength : 0.0, 0.0);
  vMark = vec4(mark, markLength);
  vec2 point = ends.xy + vPlace.x * forward + vPlace.y * vec2(-forward.y, forward.x);
  gl_Position = vec4(2.0 * point / uPaneSize, 0.0, 1.0);
}
