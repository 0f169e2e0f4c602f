// One square point for each block that holds an outline of the wax.
#include "lamp/scout.glsl"

uniform ivec2 uFirstBlock;
uniform int uBlocksAcross;

void main() {
  ivec2 block = uFirstBlock + ivec2(gl_VertexID % uBlocksAcross, gl_VertexID / uBlocksAcross);
  bool outline = texelFetch(uStarts, block, 0).w > 0.0;
  gl_Position = vec4(outline ? (2.0 * vec2(block) + 1.0) / vec2(textureSize(uStarts, 0)) - 1.0 : vec2(9.0), 0.0, 1.0);
  gl_PointSize = SCOUT_BLOCK;
}
