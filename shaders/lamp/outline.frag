// Traces the few rays that graze the wax. They take ten times the steps of the rest, and a GPU retires pixels in order,
// so among the rest they would hold everything up.
#include "lamp/scout.glsl"
#include "lamp/trace.glsl"

out vec4 oHit;  // the normal times the steps taken, or zero for a miss; and the distance past the scout's

void main() {
  vec3 direction = directionThrough(gl_FragCoord.xy);
  float start = scoutAt(gl_FragCoord.xy).x;
  Ray ray = Ray(uEye + start * direction, direction);
  vec2 span = bottleSpan(ray, uHeights.y, 0.0);
  Hit hit = trace(ray, vec2(max(span.x, 0.0), span.y), uPixelAngle * start);
  oHit = hit.found ? vec4(hit.normal * hit.steps, hit.distance) : vec4(0.0);
}
