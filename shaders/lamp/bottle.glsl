// Rays and the bottle: where they enter it, how it bends them, and how far they have to go.
#pragma pure
#include "lamp/field.glsl"

const float LIQUID_IOR = 1.34;  // water with some glycol; the thin wall hardly bends a ray further
const float ON_PLANE = 1e-5;    // metres: so near to the bottom, the top or the surface is on it
const float NEARLY_PARALLEL = 1e-9;
// Steps of crossGlass(). The first is enough from a millimetre or so away, as on the hull of triangles that is drawn.
// A host with no hull starts at bottleSpan(), whose cones lie farther from the rounded belly, and needs the second.
const int CROSSING_STEPS = 3, CROSSING_STEPS_FROM_CONES = 5;

// A stretch of a ray, as distances along it. It is empty if start > end.
struct Span {
  float start;
  float end;
};

const Span NO_SPAN = Span(FAR, 0.0);
const Span WHOLE_RAY = Span(0.0, FAR);

// Where a ray is within `margin` of a cone's inside.
Span coneSpan(Ray ray, vec3 cone, float margin) {
  // Inside means cone.x * radius <= height, where height is linear along the ray. Squaring gives a quadratic.
  float height = margin - cone.y * ray.origin.y - cone.z;
  float heightRate = -cone.y * ray.direction.y;
  vec2 origin = cone.x * ray.origin.xz;
  vec2 direction = cone.x * ray.direction.xz;
  float a = dot(direction, direction) - heightRate * heightRate;
  float b = dot(origin, direction) - height * heightRate;
  float discriminant = b * b - a * (dot(origin, origin) - height * height);
  if (discriminant < 0.0 && a > 0.0) return Span(FAR, -FAR);
  vec2 roots = (vec2(-1.0, 1.0) * sqrt(max(discriminant, 0.0)) - b) / (abs(a) < NEARLY_PARALLEL ? NEARLY_PARALLEL : a);
  if (a > -NEARLY_PARALLEL) return Span(roots.x, roots.y);
  // A ray that is steeper than the cone crosses it only once.
  return Span(heightRate > 0.0 ? roots.x : -FAR, heightRate > 0.0 ? FAR : roots.y);
}

// The same for the bottle, up to the height `top`. Its rounded belly lies just inside this.
Span bottleSpan(Bottle bottle, Ray ray, float top, float margin) {
  float climb = abs(ray.direction.y) < NEARLY_PARALLEL ? NEARLY_PARALLEL : ray.direction.y;
  vec2 ends = (vec2(bottle.bottom, top) - ray.origin.y) / climb;
  Span upper = coneSpan(ray, bottle.upperCone, margin);
  Span lower = coneSpan(ray, bottle.lowerCone, margin);
  return Span(max(max(upper.start, lower.start), min(ends.x, ends.y)),
              min(min(upper.end, lower.end), max(ends.x, ends.y)));
}

// How far a ray goes before it leaves the bottle, or the liquid.
float bottleAhead(Bottle bottle, Ray ray) {
  return min(bottleSpan(bottle, ray, bottle.top, 0.0).end, bottle.maxDistance);
}
float liquidAhead(Bottle bottle, Ray ray) {
  return clamp(bottleSpan(bottle, ray, bottle.liquidTop, 0.0).end, 0.0, bottle.maxDistance);
}

// The classic look's ray, which the glass does not bend. It starts at `outside`, a point just before the glass.
Ray straightRay(Camera camera, vec3 outside) {
  return Ray(camera.inside ? camera.eye : outside, normalize(outside - camera.eye));
}

struct Crossing {
  vec3 point;
  vec3 normal;  // of the glass, pointing out
  float gap;    // what is left between the point and the glass: above 0 for a ray that passes by
};

const float WELL_INSIDE = -1.0;  // the gap of a ray that does not come in through the wall

// Newton's method from a point just outside. The vessel is convex, so this cannot overshoot.
Crossing crossGlass(Bottle bottle, vec3 p, vec3 direction, int steps) {
  const float MIN_SLOPE = 0.08;  // keeps a ray that passes by from leaping away
  Field field = vesselField(bottle, p);
  for (int i = 0; i < steps; ++i) {
    p += direction * max(field.distance, 0.0) / max(-dot(field.gradient, direction), MIN_SLOPE);
    field = vesselField(bottle, p);
  }
  return Crossing(p, normalize(field.gradient), field.distance);
}

// `outside` is a point of the ray just before the glass: see CROSSING_STEPS.
Crossing enterBottle(Bottle bottle, Camera camera, vec3 outside, vec3 direction, int steps) {
  // The flat ends lie against the base and the cap. There, and from inside, a ray enters head-on and is not bent.
  bool onEnd = outside.y < bottle.bottom + ON_PLANE || outside.y > bottle.top - ON_PLANE;
  if (camera.inside || onEnd) return Crossing(camera.inside ? camera.eye : outside, -direction, WELL_INSIDE);
  return crossGlass(bottle, outside, direction, steps);
}

// Snell's law. The round bottle is a lens, which makes the wax look wider than it is.
Ray refractIntoLiquid(Crossing entry, vec3 direction) {
  return Ray(entry.point, refract(direction, entry.normal, 1.0 / LIQUID_IOR));
}

bool endsAtSurface(Bottle bottle, Ray ray) {
  return ray.direction.y > 0.0 && pointAt(ray, liquidAhead(bottle, ray)).y > bottle.liquidTop - ON_PLANE;
}

// A ray that has come in at the side meets the surface past the critical angle, so all of it is reflected.
Ray reflectAtSurface(Bottle bottle, Ray ray) {
  return Ray(pointAt(ray, liquidAhead(bottle, ray)), ray.direction * vec3(1.0, -1.0, 1.0));
}

// How much of a pixel the bottle covers. A ray that meets a cylinder of radius r at an angle a to its normal passes
// about r cos^2(a) / 2 inside its silhouette.
float bottleCoverage(Crossing entry, vec3 direction, float pixelWidth) {
  float cosine = min(dot(entry.normal, direction), 0.0);
  float cosineSquaredFromAbove = cosine * cosine / max(dot(direction.xz, direction.xz), 1e-4);
  return saturate((0.5 * length(entry.point.xz) * cosineSquaredFromAbove - entry.gap) / pixelWidth);
}

// In metres, where the ray from the eye passes the middle of the bottle.
float pixelWidthInBottle(Bottle bottle, Camera camera, vec3 direction) {
  const float BOTTLE_RADIUS = 0.04;  // stands in for that distance when the eye is inside
  vec3 middle = vec3(0.0, 0.5 * (bottle.bottom + bottle.top), 0.0);
  return camera.pixelAngle * max(dot(middle - camera.eye, direction), camera.gapToBottle + BOTTLE_RADIUS);
}
