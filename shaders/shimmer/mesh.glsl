// The ribbons' meshes. Their vertices lie side by side in one small texture, so that the flow is worked out once for
// each, and not again for each neighbour that needs it for a normal.
#include "shimmer/bindings.h"

const ivec2 LAST_VERTEX = ivec2(RIBBON_COLUMNS, RIBBON_ROWS) - 1;

// From -1 to 1, and from 0 to 1: see plume.glsl.
float acrossAt(ivec2 vertex) { return 2.0 * float(vertex.x) / float(LAST_VERTEX.x) - 1.0; }
float ageAt(ivec2 vertex) { return float(vertex.y) / float(LAST_VERTEX.y); }

struct RibbonVertex {
  vec3 position;  // in the column's space
  float density;
};

vec4 packVertex(RibbonVertex vertex) { return vec4(vertex.position, vertex.density); }

RibbonVertex unpackVertex(int ribbon, ivec2 vertex) {
  vec4 texel = texelFetch(uVertices, vertex + ivec2(ribbon * RIBBON_COLUMNS, 0), 0);
  return RibbonVertex(texel.xyz, texel.w);
}
