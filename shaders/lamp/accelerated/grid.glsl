// The accelerated path's waxField(). A grid over the bottle lists the few shapes near each cell, in their own order,
// since the smooth union depends on that. WaxGrid::cull() builds it.
#include "lamp/accelerated/bindings.h"
#include "lamp/shapes.glsl"

vec4 shapeTexel(int index) { return texelFetch(uShapes, index); }

// In cells.
vec3 gridPlace(vec3 p) { return p * uGrid.invCellSize + uGrid.offset; }

// The first entry of a cell's list, and the one past its last.
ivec2 unpackCell(uint cell) {
  int first = int(cell >> CELL_COUNT_BITS);
  return ivec2(first, first + int(cell & ((1u << CELL_COUNT_BITS) - 1u)));
}

Field waxField(vec3 p) {
  ivec3 cell = clamp(ivec3(gridPlace(p)), ivec3(0), uGrid.size - 1);
  ivec2 list = unpackCell(texelFetch(uCells, (cell.z * uGrid.size.x + cell.x) * uGrid.size.y + cell.y).r);
  Field field = NO_WAX;
  if (list.x == list.y) return field;
  int entry = list.x;
  do {
    field = smoothUnion(field, shapeField(int(texelFetch(uLists, entry).r), p), uLamp.bottle.waxBlend);
  } while (++entry < list.y);
  return field;
}

// lampField(), without the vessel where that makes no difference. It only takes wax away, so it can be left out on the
// way to the wax, and wherever the glass is far.
Field culledLampField(Bottle bottle, vec3 p) {
  Field wax = waxField(p);
  vec2 onAxis = vec2(bottle.upperCone.y, bottle.lowerCone.y) * p.y + vec2(bottle.upperCone.z, bottle.lowerCone.z);
  float belly = 0.25 * bottle.coneBlend.x;  // a smooth intersection takes off a quarter of its width at most
  float clearRadius = -max(onAxis.x, onAxis.y) - belly - bottle.vesselBlend.x + min(wax.distance, 0.0);
  if (wax.distance > bottle.vesselBlend.x || dot(p.xz, p.xz) < clearRadius * abs(clearRadius)) return wax;
  return cutByVessel(bottle, wax, p);
}
