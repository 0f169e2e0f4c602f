// Finds where a ray first meets the wax: by the published march, or, with FAST, by fewer and cheaper steps.
#include "lamp/field.glsl"

uniform vec3 uEye;
uniform mat3 uRayFromPixel;
uniform float uPixelAngle;
uniform float uMaxDistance;

struct Ray {
  vec3 origin;
  vec3 direction;
};

struct Hit {
  bool found;
  float distance;
  vec3 normal;
  int steps;
  vec2 graze;  // the nearest that the ray passed to other wax on its way, and how far along
};

Hit noHit(float distance) { return Hit(false, distance, vec3(0.0), 0, vec2(FAR, 0.0)); }

// Notes a place where the ray drew near to wax and then away again. `last` holds the sample before: its value, its
// distance, and 1 if it was nearer than the one before that.
void noteGraze(inout Hit hit, inout vec3 last, float value) {
  if (value > last.x && last.z > 0.0 && last.x < hit.graze.x) hit.graze = last.xy;
  last = vec3(value, hit.distance, value < last.x);
}

vec3 pointAt(Ray ray, float distance) { return ray.origin + distance * ray.direction; }
vec3 directionThrough(vec2 pixel) { return normalize(uRayFromPixel * vec3(pixel, 1.0)); }

// The stretch of a ray that lies within `margin` of a cone's inside. Start > end if there is none.
vec2 coneSpan(Ray ray, vec3 cone, float margin) {
  // Inside means cone.x * radius <= height, where height is linear along the ray. Squaring gives a quadratic.
  float height = margin - cone.y * ray.origin.y - cone.z;
  float heightRate = -cone.y * ray.direction.y;
  vec2 origin = cone.x * ray.origin.xz;
  vec2 direction = cone.x * ray.direction.xz;
  float a = dot(direction, direction) - heightRate * heightRate;
  float b = dot(origin, direction) - height * heightRate;
  float discriminant = b * b - a * (dot(origin, origin) - height * height);
  if (discriminant < 0.0 && a > 0.0) return vec2(FAR, -FAR);
  vec2 roots = (vec2(-1.0, 1.0) * sqrt(max(discriminant, 0.0)) - b) / (abs(a) < 1e-9 ? 1e-9 : a);
  if (a > -1e-9) return roots;
  return heightRate > 0.0 ? vec2(roots.x, FAR) : vec2(-FAR, roots.y);  // steeper than the cone: it crosses once
}

// The same for the bottle, up to the height `top`. Its rounded belly lies just inside this.
vec2 bottleSpan(Ray ray, float top, float margin) {
  vec2 ends =
      (vec2(uHeights.x - margin, top + margin) - ray.origin.y) / (abs(ray.direction.y) < 1e-9 ? 1e-9 : ray.direction.y);
  vec2 upper = coneSpan(ray, uUpperCone, margin);
  vec2 lower = coneSpan(ray, uLowerCone, margin);
  return vec2(max(max(upper.x, lower.x), min(ends.x, ends.y)), min(min(upper.y, lower.y), max(ends.x, ends.y)));
}

#ifdef FAST
uniform float uCellSize;
uniform float uClearance;  // shapes that a cell does not list make no surface this near to it

const int MOST_STEPS = 96;

// The longest step from `p` that cannot pass through wax, given the field's value and its slope along the ray.
//
// Each shape's distance is convex along a ray, and a smooth union bends the other way by about 1 / k at most. So the
// field stays above a parabola, and that parabola's root is safe. Near the surface this becomes Newton's method.
float safeStep(vec3 p, vec3 direction, float value, float slope) {
  float k = max(uWaxBlend.x, 0.2 * uCellSize);
  float toRoot = k * (slope + sqrt(slope * slope + 2.0 * value / k));
  vec3 toWalls = (step(0.0, direction) - fract(gridPlace(p))) / direction;
  return min(max(toRoot, value), min(abs(toWalls.x), min(abs(toWalls.y), abs(toWalls.z))) * uCellSize + uClearance);
}

// `pixel` is how wide a pixel is at the lamp.
Hit trace(Ray ray, vec2 span, float pixel) {
  Hit hit = noHit(span.x);
  vec3 last = vec3(FAR, 0.0, 0.0);
  if (span.x >= span.y) return hit;
  do {
    vec3 p = pointAt(ray, hit.distance);
    vec4 field = lampField(p);
    float slope = dot(field.xyz, ray.direction);
    hit.normal = field.xyz;
    noteGraze(hit, last, field.w);
    ++hit.steps;
    // Head-on, a hit is certain from some way off and the normal is already right. Grazing rays must come closer.
    hit.found =
        field.w < pixel * 0.01 + min(0.6 * pixel, 0.02 * uVesselBlend.x + 0.1 * pixel) * square(min(slope, 0.0));
    if (hit.found) break;
    hit.distance += safeStep(p, ray.direction, field.w, slope);
  } while (hit.distance < span.y && hit.steps < MOST_STEPS);
  if (hit.found) hit.distance = max(hit.distance + last.x, 0.0);
  hit.normal *= inversesqrt(dot(hit.normal, hit.normal) + 1e-12);
  return hit;
}
#else
uniform int uMaxSteps;
uniform float uThreshold;

// Four samples at the corners of a tetrahedron.
vec3 differenceNormal(vec3 p) {
  const float SPACING = 0.00002;
  const vec2 SIGN = vec2(1.0, -1.0);
  vec3 sum = SIGN.xyy * lampField(p + SPACING * SIGN.xyy).w + SIGN.yyx * lampField(p + SPACING * SIGN.yyx).w +
             SIGN.yxy * lampField(p + SPACING * SIGN.yxy).w + SIGN.xxx * lampField(p + SPACING * SIGN.xxx).w;
  return sum * inversesqrt(dot(sum, sum) + 1e-24);
}

Hit trace(Ray ray, vec2 span, float pixel) {
  Hit hit = noHit(span.x);
  vec3 last = vec3(FAR, 0.0, 0.0);
  while (hit.distance < span.y && hit.steps < uMaxSteps && !hit.found) {
    float value = lampField(pointAt(ray, hit.distance)).w;
    ++hit.steps;
    noteGraze(hit, last, value);
    hit.found = value < uThreshold;
    if (!hit.found) hit.distance += value;
  }
  if (hit.found) hit.normal = differenceNormal(pointAt(ray, hit.distance));
  return hit;
}
#endif
