// One vertex of a ribbon. Each instance is a strip of quads, from the surface to the column's top.
#include "shimmer/mesh.glsl"
#include "shimmer/vapour.glsl"

out vec3 vPosition;  // in the camera's space
out vec3 vNormal;
out float vDensity;
out float vAge;
out float vStrandPhase;

// How far the ribbon goes from one vertex to the next in that direction, by central differences.
vec3 tangent(int ribbon, ivec2 vertex, ivec2 direction) {
  ivec2 before = max(vertex - direction, 0);
  ivec2 after = min(vertex + direction, LAST_VERTEX);
  return (unpackVertex(ribbon, after).position - unpackVertex(ribbon, before).position) / length(vec2(after - before));
}

void main() {
  int ribbon = gl_InstanceID / LAST_VERTEX.x;
  ivec2 vertex = ivec2(gl_InstanceID % LAST_VERTEX.x + (gl_VertexID & 1), gl_VertexID >> 1);
  RibbonVertex here = unpackVertex(ribbon, vertex);

  // Its length is 1 for a ribbon as wide as the hot surface and as long as the column is high.
  vec3 area = cross(tangent(ribbon, vertex, ivec2(1, 0)) * float(LAST_VERTEX.x) / (2.0 * uShimmer.column.radius),
                    tangent(ribbon, vertex, ivec2(0, 1)) * float(LAST_VERTEX.y) / uShimmer.column.height);

  vPosition = (uShimmer.viewFromShimmer * vec4(here.position, 1.0)).xyz;
  vNormal = normalize(mat3(uShimmer.viewFromShimmer) * (area + 1e-6));
  vDensity = stretchedDensity(here.density, length(area));
  vAge = ageAt(vertex);
  vStrandPhase = strandPhase(uShimmer.column, uShimmer.ribbons[ribbon], acrossAt(vertex), vAge);
  gl_Position = uShimmer.sumClipFromView * vec4(vPosition, 1.0);
}
