// Marches one ray as wide as a block of pixels, and writes how far from the eye all their rays are sure to be clear.
// Most then need two steps of their own, and those that meet no wax need none.
#include "lamp/scout.glsl"
#include "lamp/trace.glsl"

out float oClearDistance;

void main() {
  vec3 direction = directionThrough(gl_FragCoord.xy * SCOUT_BLOCK);
  float toAxis = max(dot(vec3(0.0, 0.5 * (uHeights.x + uHeights.y), 0.0) - uEye, direction), 0.0);
  Ray ray = Ray(uEye + toAxis * direction, direction);

  // From the middle of the block to the centre of a corner pixel.
  float spread = uPixelAngle * sqrt(0.5) * (SCOUT_BLOCK - 1);
  vec2 span = bottleSpan(ray, uHeights.y, spread * (toAxis + uHeights.y));
  float distance = max(span.x, -toAxis);

  bool near = false;
  for (int steps = 0; distance < span.y && !near; ++steps) {
    vec3 p = pointAt(ray, distance);
    vec4 field = lampField(p);
    float radius = spread * (toAxis + distance);
    float gap = max(field.w - radius, 0.0);
    near = gap < 0.5 * radius || steps == MOST_STEPS;
    distance += near ? min(gap, uClearance) : safeStep(p, direction, gap, dot(field.xyz, direction) - spread);
  }
  oClearDistance = near ? toAxis + distance : FAR;
}
