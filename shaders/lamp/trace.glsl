// Finds where a ray first meets the wax, by sphere tracing (Hart, "Sphere Tracing", 1996).
#pragma pure
#include "lamp/bottle.glsl"

// Where a ray came nearest to wax that it did not hit. Wax missed by less than a pixel covers it in part.
struct ClosestApproach {
  float gap;       // to the wax; FAR if the ray passed none
  float distance;  // along the ray
};

struct Hit {
  bool found;
  float distance;  // along the ray
  vec3 normal;
  int steps;                // that the march took
  ClosestApproach closest;  // on the way
};

const ClosestApproach NO_APPROACH = ClosestApproach(FAR, 0.0);

ClosestApproach nearer(ClosestApproach a, ClosestApproach b) {
  if (b.gap < a.gap) return b;
  return a;
}

// By finite differences, from four samples at the corners of a tetrahedron.
vec3 normalAt(Bottle bottle, vec3 p) {
  const float SPACING = 0.00002;  // metres: well under a pixel, and well over a float's precision here
  const vec2 SIGN = vec2(1.0, -1.0);
  vec3 sum = SIGN.xyy * lampField(bottle, p + SPACING * SIGN.xyy).distance +
             SIGN.yyx * lampField(bottle, p + SPACING * SIGN.yyx).distance +
             SIGN.yxy * lampField(bottle, p + SPACING * SIGN.yxy).distance +
             SIGN.xxx * lampField(bottle, p + SPACING * SIGN.xxx).distance;
  return sum * inversesqrt(dot(sum, sum) + 1e-24);
}

// No surface is nearer than the field's value, so that is a safe step. The ray gives up at `end`.
Hit sphereTrace(Bottle bottle, TraceLimits limits, Ray ray, float end) {
  Hit hit = Hit(false, 0.0, vec3(0.0), 0, NO_APPROACH);
  ClosestApproach last = NO_APPROACH;
  bool nearing = false;
  while (hit.distance < end && hit.steps < limits.maxSteps && !hit.found) {
    float gap = lampField(bottle, pointAt(ray, hit.distance)).distance;
    ++hit.steps;

    // Where the gap stops shrinking, the ray has just passed some wax.
    if (nearing && gap > last.gap) hit.closest = nearer(hit.closest, last);
    nearing = gap <= last.gap;
    last = ClosestApproach(gap, hit.distance);

    hit.found = gap < limits.threshold;
    if (!hit.found) hit.distance += gap;
  }
  // A ray runs out of steps while it creeps along a surface.
  if (hit.steps == limits.maxSteps && !hit.found) hit.closest = last;
  if (hit.found) hit.normal = normalAt(bottle, pointAt(ray, hit.distance));
  return hit;
}

// A ray may still be drawing nearer to wax as it leaves the liquid, over the pool's far rim.
ClosestApproach approachAtWall(Bottle bottle, Ray ray, Hit hit, float pixelWidth) {
  if (hit.found) return NO_APPROACH;
  float distance = liquidAhead(bottle, ray) - pixelWidth;
  return ClosestApproach(lampField(bottle, pointAt(ray, distance)).distance, distance);
}
