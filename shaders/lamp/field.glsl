// The lamp's signed distance field: the smooth union of the wax's shapes, cut by the vessel.
// The smooth operators and the round cone follow Inigo Quilez's articles "Smooth minimum" and "Distance functions".
#pragma pure
#include "common/math.glsl"
#include "lamp/inputs.h"

// The operators blend gradients as they do distances, so one pass over the shapes also gives the normal. Where only
// the distance is used, the compiler drops the rest.
struct Field {
  float distance;  // to the surface; negative inside
  vec3 gradient;   // the way in which that grows
};

const Field NO_WAX = Field(1.0, vec3(0.0, 1.0, 0.0));  // a metre is farther than any blend reaches
const float TINY_SQUARE = 1e-14;                       // keeps a square root above 0, so that it can divide

// The smooth union of all the wax's shapes. The host supplies it, since only that knows where they are stored:
// here, all_shapes.glsl or accelerated/grid.glsl.
Field waxField(vec3 p);

// The quadratic smooth minimum, min(a, b) - max(k - |a - b|, 0)^2 / 4k, written as a mix. `blend` is (k, 0.5 / k).
Field smoothUnion(Field a, Field b, vec2 blend) {
  float weight = saturate(0.5 + (a.distance - b.distance) * blend.y);
  float swelling = blend.x * weight * (1.0 - weight);
  return Field(a.distance * (1.0 - weight) + b.distance * weight - swelling,
               a.gradient * (1.0 - weight) + b.gradient * weight);
}

Field inverted(Field field) { return Field(-field.distance, -field.gradient); }

Field smoothIntersection(Field a, Field b, vec2 blend) {
  return inverted(smoothUnion(inverted(a), inverted(b), blend));
}

// `offset` is from the centre.
Field sphereField(vec3 offset, float radius) {
  float lengthSquared = dot(offset, offset) + TINY_SQUARE;
  float invLength = inversesqrt(lengthSquared);
  return Field(lengthSquared * invLength - radius, offset * invLength);
}

// A sphere swept along a tail while its radius changes: a ball, a pancake or a teardrop. All but its centre
// is measured in the squeezed space, in which the head is round.
struct RoundCone {
  vec3 centre;  // of the head
  float radius;
  vec3 tail;  // a unit vector
  float tailLength;
  vec3 squeeze;        // scales space, never by more than 1, to stretch or flatten the shape
  float taperSine;     // radius gained for each metre along the tail
  float taperTangent;  // of the same angle: the nearest sphere lies this much farther along for each metre aside
};

Field roundConeField(RoundCone cone, vec3 p) {
  vec3 offset = (p - cone.centre) * cone.squeeze;
  float along = dot(offset, cone.tail);
  float aside = sqrt(max(dot(offset, offset) - along * along, 0.0));
  float nearestSphere = clamp(along + aside * cone.taperTangent, 0.0, cone.tailLength);
  Field field = sphereField(offset - nearestSphere * cone.tail, cone.radius + nearestSphere * cone.taperSine);
  return Field(field.distance, field.gradient * cone.squeeze);
}

// The smooth intersection of two cones, worked out in the plane through p and the axis.
Field vesselField(Bottle bottle, vec3 p) {
  float invRadius = inversesqrt(dot(p.xz, p.xz) + TINY_SQUARE);
  vec3 inPlane = vec3(dot(p.xz, p.xz) * invRadius, p.y, 1.0);
  Field upper = Field(dot(bottle.upperCone, inPlane), bottle.upperCone);
  Field lower = Field(dot(bottle.lowerCone, inPlane), bottle.lowerCone);
  Field both = smoothIntersection(upper, lower, bottle.coneBlend);
  vec2 outward = p.xz * (invRadius * both.gradient.x);
  return Field(both.distance, vec3(outward.x, both.gradient.y, outward.y));
}

// Wax flattens where it meets the glass.
Field cutByVessel(Bottle bottle, Field wax, vec3 p) {
  return smoothIntersection(wax, vesselField(bottle, p), bottle.vesselBlend);
}

Field lampField(Bottle bottle, vec3 p) { return cutByVessel(bottle, waxField(p), p); }
