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

vec3 acrossRay(Ray ray, vec3 v) { return v - dot(v, ray.direction) * ray.direction; }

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

// Each defines trace(ray, span, gap, pixel, margin).
#ifdef FAST
#include "lamp/fast_trace.glsl"
#else
#include "lamp/plain_trace.glsl"
#endif
