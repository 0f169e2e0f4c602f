// The plain path's waxField(): every shape, at every point.
#pragma variant EXACT  // the march runs to convergence
#include "lamp/all_shapes.h"
#include "lamp/bindings.h"
#include "lamp/shapes.glsl"

vec4 shapeTexel(int index) { return uAllShapes.texels[index]; }

Field waxField(vec3 p) {
  Field field = NO_WAX;
  int shape = 0;
  if (EXACT) {
    // Mesa's llvmpipe ends all of a pixel's loops after 65,535 turns, too few to converge. A batch unrolls into one.
    const int BATCH = 8;
    for (; shape + BATCH <= uLamp.shapeCount; shape += BATCH) {
      for (int i = 0; i < BATCH; ++i) field = smoothUnion(field, shapeField(shape + i, p), uLamp.bottle.waxBlend);
    }
  }
  for (; shape < uLamp.shapeCount; ++shape) field = smoothUnion(field, shapeField(shape, p), uLamp.bottle.waxBlend);
  return field;
}
