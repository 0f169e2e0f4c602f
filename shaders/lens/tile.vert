// Two triangles for each tile that some blur may reach, so that what is sharp costs nothing.
#include "common/math.glsl"
#include "lens/depth_of_field.h"

flat out float vReach;  // in texels

void main() {
  const int CORNERS[6] = {0, 1, 2, 2, 1, 3};
  const float UNSEEN = 0.5;  // texels of blur
  ivec2 tiles = textureSize(uTiles, 0);
  ivec2 tile = ivec2(gl_VertexID / 6 % tiles.x, gl_VertexID / 6 / tiles.x);
  vec4 radii = vec4(0.0);
  for (int i = 0; i < 4; ++i)
    radii = max(radii, textureGather(uTiles, (vec2(tile) + 0.5 + 0.5 * quadCorner(i)) / vec2(tiles)));
  vReach = max(largest(radii.xyz), radii.w);
  vec2 corner =
      vec2(tile) + (vReach > UNSEEN ? 0.5 + (0.5 + uField.overlap) * quadCorner(CORNERS[gl_VertexID % 6]) : vec2(0.0));
  gl_Position = vec4(2.0 * corner * uField.tileExtent - 1.0, 0.0, 1.0);
}
