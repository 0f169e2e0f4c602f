// Finds where a ray first meets the wax: by the published march, or, with FAST, by fewer and cheaper steps.
#include "lamp/field.glsl"

uniform vec3 uEye;
uniform mat3 uRayFromPixel;
uniform float uPixelAngle;
uniform float uMaxDistance;
uniform bool uEyeInside;
uniform float uGapToBottle;  // no part of it is nearer to the eye

struct Ray {
  vec3 origin;
  vec3 direction;
};

// Where a ray stopped drawing nearer to wax that it did not hit.
struct Graze {
  float nearness;
  float distance;
  vec3 away;
};

struct Hit {
  bool found;
  float distance;
  vec3 normal;
  int steps;
  Graze graze;      // the nearest on its way
  float clearTo;    // rays within a margin of this one meet no wax before here
  float clearPast;  // nor, within twice that, from the graze to here
};

const vec2 NO_GAP = vec2(FAR, 0.0);

Hit noHit(float distance) { return Hit(false, distance, vec3(0.0), 0, Graze(FAR, 0.0, vec3(0.0)), FAR, FAR); }

vec3 pointAt(Ray ray, float distance) { return ray.origin + distance * ray.direction; }

// It starts near the bottle, so that floats keep their precision however far off the eye is.
Ray rayThrough(vec2 pixel) {
  vec3 direction = normalize(uRayFromPixel * vec3(pixel, 1.0));
  return Ray(uEye + uGapToBottle * direction, direction);
}
float pixelWidthAt(float distance) { return uPixelAngle * (uGapToBottle + distance); }

// The cosine between a normal and the way to the eye, from the part of the normal that lies across the ray.
float facingOf(vec3 across) { return sqrt(saturate(1.0 - dot(across, across))); }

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
  vec2 ends = (vec2(uHeights.x, top) - ray.origin.y) / (abs(ray.direction.y) < 1e-9 ? 1e-9 : ray.direction.y);
  vec2 upper = coneSpan(ray, uUpperCone, margin);
  vec2 lower = coneSpan(ray, uLowerCone, margin);
  return vec2(max(max(upper.x, lower.x), min(ends.x, ends.y)), min(min(upper.y, lower.y), max(ends.x, ends.y)));
}

#ifdef FAST
uniform float uCellSize;
uniform float uBoldness;   // scales the steps: see safeStep()
uniform float uClearance;  // shapes that a cell does not list make no surface this near to it

const int MOST_STEPS = 96;

// A long step from `p`, given the field's value and its slope along the ray.
//
// Each shape's distance is convex along a ray, and a smooth union bends the other way by 2 / k at most. So the field
// stays above a parabola, whose root is safe. Near the surface this becomes Newton's method. A boldness above 0.5
// reckons on less bend than that; the step may then land in wax, and the next one comes back.
float safeStep(vec3 p, vec3 direction, float value, float slope) {
  float radius = max(uBoldness * uWaxBlend.x, 0.2 * uCellSize);
  float toRoot = radius * (slope + sqrt(max(slope * slope + 2.0 * value / radius, 0.0)));
  vec3 inCell = fract(gridPlace(p));
  vec3 toWalls = mix(1.0 - inCell, inCell, lessThan(direction, vec3(0.0))) / abs(direction);
  return min(max(toRoot, value), min(toWalls.x, min(toWalls.y, toWalls.z)) * uCellSize + uClearance);
}

// A sample is the field's value, the distance along the ray, and the slope there. A parabola joins two.
void noteGraze(inout Hit hit, vec3 last, vec3 next, vec3 gradient) {
  if (last.z >= 0.0 || next.z < 0.0 || next.x < 0.0) return;
  float turn = mix(last.y, next.y, last.z / (last.z - next.z));
  float nearness = max(last.x + 0.5 * last.z * (turn - last.y), next.x + 0.5 * next.z * (turn - next.y));
  if (nearness >= hit.graze.nearness) return;
  hit.graze = Graze(max(nearness, 0.0), turn, gradient);
  hit.clearPast = FAR;
}

// Safe steps only creep up on wax that is met at a slant. Close to it, the last two samples tell how the field bends:
// go to that parabola's root or, if it has none, just past its lowest point. From inside, that is a step back.
float closingStep(vec3 last, vec3 next, float safe) {
  float bend = (next.z - last.z) / (next.y - last.y);
  float discriminant = next.z * next.z - 2.0 * bend * next.x;
  float toRoot = discriminant > 0.0 ? 2.0 * next.x / (sqrt(discriminant) - next.z) : -1.1 * next.z / bend;
  if (next.x < 0.0) return -abs(toRoot);
  return bend > 0.0 && next.z < 0.0 ? clamp(toRoot, safe, max(1.5 * uBoldness - 0.5, 1.0) * safe) : safe;
}

// Goes back along the tangent to where the ray came within a margin of wax.
void noteMargin(inout Hit hit, vec3 last, vec3 next, float margin) {
  if (next.x >= 2.0 * margin) return;
  vec2 reached = max(next.y + (vec2(margin, 2.0 * margin) - next.x) / min(next.z, -1e-3), last.y);
  if (next.x < margin) hit.clearTo = min(hit.clearTo, reached.x);
  if (next.z < 0.0) hit.clearPast = min(hit.clearPast, reached.y);
}

// `gap` is a stretch that is known to be empty, and `pixel` how wide a pixel is at the lamp.
Hit trace(Ray ray, vec2 span, vec2 gap, float pixel, float margin) {
  Hit hit = noHit(span.x);
  vec3 last = vec3(FAR, span.x, 0.0);
  vec2 bracket = vec2(span.x, FAR);  // the surface lies between these
  if (span.x >= span.y) return hit;
  do {
    vec3 p = pointAt(ray, hit.distance);
    vec4 field = lampField(p);
    float slope = dot(field.xyz, ray.direction);
    vec3 next = vec3(field.w, hit.distance, slope);
    noteGraze(hit, last, next, field.xyz);
    noteMargin(hit, last, next, margin);
    hit.normal = field.xyz;
    // Head-on, a hit is certain from some way off and the normal is already right. Grazing rays must come closer.
    float closeEnough = pixel * 0.01 + min(0.6 * pixel, 0.02 * uVesselBlend.x + 0.1 * pixel) * square(min(slope, 0.0));
    bracket = field.w > 0.0 ? vec2(hit.distance, bracket.y) : vec2(bracket.x, hit.distance);
    hit.found = abs(field.w) < closeEnough || bracket.y - bracket.x < 0.2 * pixel;
    float advance = hit.found ? field.w / max(-slope, 0.2) : safeStep(p, ray.direction, field.w, slope);
    bool closing = hit.steps > 0 && field.w < min(4.0 * pixel, 0.3 * uCellSize);
    if (closing && !hit.found) advance = closingStep(last, next, advance);
    hit.distance += advance;
    if (slope > 0.0 && !hit.found && hit.distance > gap.x) hit.distance = max(hit.distance, gap.y);
    bool strayed = hit.distance <= bracket.x || hit.distance >= bracket.y;
    if (strayed && !hit.found && bracket.y < FAR) hit.distance = 0.5 * (bracket.x + bracket.y);
    last = next;
  } while (++hit.steps < MOST_STEPS && !hit.found && hit.distance < span.y);
  hit.distance = max(hit.distance, span.x);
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

Hit trace(Ray ray, vec2 span, vec2 gap, float pixel, float margin) {
  Hit hit = noHit(span.x);
  vec3 last = vec3(FAR, 0.0, 0.0);
  while (hit.distance < span.y && hit.steps < uMaxSteps && !hit.found) {
    float value = lampField(pointAt(ray, hit.distance)).w;
    ++hit.steps;
    if (last.z <= 0.0 && value > last.x && last.x < hit.graze.nearness) hit.graze = Graze(last.x, last.y, vec3(0.0));
    last = vec3(value, hit.distance, value - last.x);
    hit.found = value < uThreshold;
    if (!hit.found) hit.distance += value;
  }
  if (hit.steps == uMaxSteps && !hit.found) hit.graze = Graze(last.x, last.y, vec3(0.0));
  if (hit.found) hit.normal = differenceNormal(pointAt(ray, hit.distance));
  return hit;
}
#endif
