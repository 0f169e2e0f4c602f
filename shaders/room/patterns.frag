// Draws one tile of a material's pattern, once. PATTERN names the function to use.
// Each returns the weight of the second colour, the roughness (0.5 leaves it as set), and the height in tile widths.
#pragma variant PATTERN plain wood planks plaster weave brushed tiles bricks rug print writing veins speckle paint grit
#include "room/patterns/finishes.glsl"
#include "room/patterns/grown.glsl"
#include "room/patterns/masonry.glsl"
#include "room/patterns/paper.glsl"
#include "room/patterns/textiles.glsl"

noperspective in vec2 vUv;
out vec4 oPattern;

vec3 plain(vec2 uv) { return vec3(0.7 * fbm(uv, ivec2(4), 1u) + 0.3 * fbm(uv, ivec2(16), 5u), 0.5, 0.0); }

void main() {
  vec3 pattern = PATTERN(vUv);
  vec2 slope = -vec2(dFdxFine(pattern.z), dFdyFine(pattern.z)) / dFdx(vUv.x);
  oPattern = vec4(pattern.xy, 0.5 + 0.5 * slope);
}
