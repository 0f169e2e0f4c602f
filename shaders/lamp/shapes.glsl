// Unpacks one shape of the wax. WaxGrid::pack() is the other half. A shape's texels are:
//
//   head  centre                               radius
//   tail  direction                            length
//   form  squeeze across and squeeze upward    sine and tangent of the taper
#pragma variant SPHERES  // all shapes are plain spheres, as keyframed ones are, and take one texel in place of three
#include "lamp/field.glsl"

// Supplied by the file that includes this one.
vec4 shapeTexel(int index);

RoundCone unpackRoundCone(vec4 head, vec4 tail, vec4 form) {
  return RoundCone(head.xyz, head.w, tail.xyz, tail.w, form.xyx, form.z, form.w);
}

Field shapeField(int shape, vec3 p) {
  if (SPHERES) {
    vec4 sphere = shapeTexel(shape);
    return sphereField(p - sphere.xyz, sphere.w);
  }
  return roundConeField(unpackRoundCone(shapeTexel(3 * shape), shapeTexel(3 * shape + 1), shapeTexel(3 * shape + 2)),
                        p);
}
