// Depth of field, step 2: the largest blur in each tile.
#include "lens/depth_of_field.h"

out float oRadius;

void main() {
  const int PAIRS = TILE_TEXELS / 2;
  vec2 texel = 1.0 / vec2(textureSize(uReduced, 0));
  oRadius = 0.0;
  for (int i = 0; i < PAIRS * PAIRS; ++i) {
    ivec2 corner = TILE_TEXELS * ivec2(gl_FragCoord.xy) + 2 * ivec2(i % PAIRS, i / PAIRS) + 1;
    vec4 dioptres = textureGather(uReduced, vec2(corner) * texel, 3);
    for (int k = 0; k < 4; ++k) oRadius = max(oRadius, roomBlurRadius(uField.focus, dioptres[k]));
  }
}
