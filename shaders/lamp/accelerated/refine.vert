// One square point for each tile that holds an edge of the wax. The others are moved out of the picture.
#include "lamp/accelerated/tiles.glsl"

flat out vec3 vSkip;

void main() {
  const vec2 OFF_SCREEN = vec2(9.0);
  ivec2 tile = ivec2(gl_VertexID, gl_InstanceID);
  vSkip = texelFetch(uTileSkips, tile, 0).xyz;
  vec2 centre = (vec2(tile) + 0.5) * uGrid.tileInClipSpace - 1.0;
  gl_Position = vec4(unpackSkip(vSkip).start == INTERPOLATE ? OFF_SCREEN : centre, 0.0, 1.0);
  gl_PointSize = TILE;
}
