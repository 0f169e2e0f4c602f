// The first pass: where the flow has carried one vertex of one ribbon.
#include "shimmer/mesh.glsl"
#include "shimmer/plume.glsl"

out vec4 oVertex;

Wave waveAt(int index) { return uShimmer.waves[index]; }
Vortex vortexAt(int index) { return uShimmer.vortices[index]; }

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  Ribbon ribbon = uShimmer.ribbons[texel.x / RIBBON_COLUMNS];
  ivec2 vertex = ivec2(texel.x % RIBBON_COLUMNS, texel.y);

  vec3 position = ribbonPoint(uShimmer.column, ribbon, acrossAt(vertex), ageAt(vertex));
  float density = ribbonDensity(uShimmer.column, ribbon, acrossAt(vertex), ageAt(vertex), position);
  oVertex = packVertex(RibbonVertex(position, density));
}
