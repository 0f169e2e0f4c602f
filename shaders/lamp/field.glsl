// The lamp's signed distance field: the smooth union of the wax's shapes, cut by the vessel. All in the lamp's space.
//
// A field is a vec4: its gradient, then its value. The smooth operators blend both, so one pass over the shapes gives
// the distance and the normal. Where only the value is used, the compiler drops the rest.
#include "common/math.glsl"

// Blend widths, each as (k, 0.5 / k).
uniform vec2 uWaxBlend;
uniform vec2 uConeBlend;
uniform vec2 uVesselBlend;

// The distance from a cone is dot(cone, (distance from the axis, y, 1)).
uniform vec3 uUpperCone;
uniform vec3 uLowerCone;
uniform vec3 uHeights;  // of the bottle's bottom, its top, and the liquid's surface

const vec4 NOTHING = vec4(0.0, 1.0, 0.0, 1.0);

// The quadratic smooth minimum, min(a, b) - max(k - |a - b|, 0)^2 / 4k, written as a mix.
vec4 smoothUnion(vec4 a, vec4 b, vec2 blend) {
  float share = saturate(0.5 + (a.w - b.w) * blend.y);
  vec4 field = a * (1.0 - share) + b * share;
  field.w -= blend.x * share * (1.0 - share);
  return field;
}

vec4 smoothIntersection(vec4 a, vec4 b, vec2 blend) { return -smoothUnion(-a, -b, blend); }

vec4 vesselField(vec3 p) {
  float perRadius = inversesqrt(dot(p.xz, p.xz) + 1e-14);
  vec3 place = vec3(dot(p.xz, p.xz) * perRadius, p.y, 1.0);
  vec4 flatField = smoothIntersection(vec4(uUpperCone, dot(uUpperCone, place)),
                                      vec4(uLowerCone, dot(uLowerCone, place)), uConeBlend);
  vec2 outward = p.xz * (perRadius * flatField.x);
  return vec4(outward.x, flatField.y, outward.y, flatField.w);
}

#ifdef FAST
layout(binding = 0) uniform samplerBuffer uShapes;
vec4 shapeTexel(int index) { return texelFetch(uShapes, index); }
#else
layout(std140, binding = 0) uniform Shapes { vec4 uShapes[4096]; };
vec4 shapeTexel(int index) { return uShapes[index]; }
#endif

vec4 sphereField(vec3 offset, float radius) {
  float lengthSquared = dot(offset, offset) + 1e-14;
  float perLength = inversesqrt(lengthSquared);
  return vec4(offset * perLength, lengthSquared * perLength - radius);
}

#ifdef SPHERES
vec4 shapeField(int shape, vec3 p) {
  vec4 sphere = shapeTexel(shape);
  return sphereField(p - sphere.xyz, sphere.w);
}
#else
// A sphere swept along a tail while its radius changes, in a space squeezed to stretch or flatten it.
vec4 shapeField(int shape, vec3 p) {
  vec4 body = shapeTexel(3 * shape);      // centre, radius
  vec4 tail = shapeTexel(3 * shape + 1);  // direction, length
  vec4 form = shapeTexel(3 * shape + 2);  // squeeze across, squeeze up, sine and tangent of the taper
  vec3 offset = (p - body.xyz) * form.xyx;
  float along = dot(offset, tail.xyz);
  float aside = sqrt(max(dot(offset, offset) - along * along, 0.0));
  float nearest = clamp(along + aside * form.w, 0.0, tail.w);
  return sphereField(offset - nearest * tail.xyz, body.w + nearest * form.z) * vec4(form.xyx, 1.0);
}
#endif

#ifdef FAST
// A grid over the bottle lists the shapes near each cell, in their own order: the union depends on it.
layout(binding = 1) uniform usamplerBuffer uCells;  // start of the list << 11 | its length
layout(binding = 2) uniform usamplerBuffer uLists;
uniform vec4 uGridFromLamp;  // offset, scale
uniform ivec3 uGridSize;

vec3 gridPlace(vec3 p) { return p * uGridFromLamp.w + uGridFromLamp.xyz; }

vec4 waxField(vec3 p) {
  ivec3 cell = clamp(ivec3(gridPlace(p)), ivec3(0), uGridSize - 1);
  uint list = texelFetch(uCells, (cell.z * uGridSize.x + cell.x) * uGridSize.y + cell.y).r;
  vec4 field = NOTHING;
  int next = int(list >> 11);
  int end = next + int(list & 2047u);
  if (next == end) return field;
  do {
    field = smoothUnion(field, shapeField(int(texelFetch(uLists, next).r), p), uWaxBlend);
  } while (++next < end);
  return field;
}
#else
uniform int uShapeCount;

vec4 waxField(vec3 p) {
  vec4 field = NOTHING;
  int shape = 0;
#ifdef EXACT
  // llvmpipe ends all of a pixel's loops after 65,535 turns, too few to converge. These eight unroll into one turn.
  for (; shape + 8 <= uShapeCount; shape += 8) {
    for (int i = 0; i < 8; ++i) field = smoothUnion(field, shapeField(shape + i, p), uWaxBlend);
  }
#endif
  for (; shape < uShapeCount; ++shape) field = smoothUnion(field, shapeField(shape, p), uWaxBlend);
  return field;
}
#endif

vec4 lampField(vec3 p) {
  vec4 wax = waxField(p);
#ifdef FAST
  // The vessel only takes wax away, so it can be left out on the way there, and wherever the glass is far.
  vec2 walls = vec2(uUpperCone.y, uLowerCone.y) * p.y + vec2(uUpperCone.z, uLowerCone.z);
  float clearRadius = -max(walls.x, walls.y) - 0.25 * uConeBlend.x - uVesselBlend.x + min(wax.w, 0.0);
  if (wax.w > uVesselBlend.x || dot(p.xz, p.xz) < clearRadius * abs(clearRadius)) return wax;
#endif
  return smoothIntersection(wax, vesselField(p), uVesselBlend);
}
