// Depth of field, step 1: the room at reduced size, with the nearest depth of each block.
#include "lens/depth_of_field.h"

out vec4 oReduced;

void main() {
  vec2 pixel = 1.0 / vec2(textureSize(uSharpColor, 0));
  int pairs = uField.scale / 2;
  vec3 sum = vec3(0.0);
  vec4 nearest = vec4(1.0);
  for (int i = 0; i < pairs * pairs; ++i) {
    vec2 uv = vec2(uField.scale * ivec2(gl_FragCoord.xy) + 2 * ivec2(i % pairs, i / pairs) + 1) * pixel;
    sum += textureLod(uSharpColor, uv, 0.0).rgb;
    nearest = min(nearest, textureGather(uSharpNearDepth, uv));
  }
  float depth = min(min(nearest.x, nearest.y), min(nearest.z, nearest.w));
  oReduced = vec4(sum / float(pairs * pairs), dioptresAt(uField.focus, depth));
}
