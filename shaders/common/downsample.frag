// Averages a block of pixels. Those nearer than a plane get no weight; alpha carries the weight on.
#pragma variant FACTOR 1 2 4  // the block's side
#pragma variant CUTOFF        // leave out what is nearer than the plane
#pragma variant WEIGHTED      // the source has been downsampled before, so its alpha is a weight
#include "common/downsample.h"
#include "common/math.glsl"

out vec4 oColor;

// What is left out still counts a little, so that a patch with nothing else in it has a colour and not 0 / 0.
const float MIN_WEIGHT = 0.0001;
const float MAX_RADIANCE = 30000.0;  // half floats overflow at twice this

float nearestDepth(vec2 uv) {
  if (FACTOR == 1) return textureLod(uDepth, uv, 0.0).r;
  vec4 depths = textureGather(uDepth, uv);
  return min(min(depths.x, depths.y), min(depths.z, depths.w));
}

// The four pixels that meet at `pixel`, or the one whose centre it is.
vec4 fetch(vec2 pixel) {
  vec2 uv = pixel * uDownsample.invSourceSize;
  vec4 color = textureLod(uSource, uv, 0.0);
  if (!WEIGHTED) color = vec4(min(color.rgb, MAX_RADIANCE), 1.0);
  if (CUTOFF && nearestDepth(uv) < saturate(dot(uDownsample.plane, vec3(pixel, 1.0))))
    color = vec4(0.0, 0.0, 0.0, MIN_WEIGHT);
  return color;
}

vec4 boxFilter(vec2 centre) {
  if (FACTOR <= 2) return fetch(centre);
  // Neighbours take their four fetches in mirrored order, so that they read close together.
  vec2 mirror = 1.0 - 2.0 * vec2(ivec2(gl_FragCoord.xy) & 1);
  vec4 sum = vec4(0.0);
  for (int i = 0; i < 4; ++i) sum += 0.25 * fetch(centre + mirror * quadCorner(i));
  return sum;
}

// Twice as wide as its block. Unlike a box, a tent remembers where in its block a bright point was, so its halo glides
// and does not hop.
vec4 tentFilter(vec2 centre) {
  vec4 sum = vec4(0.0);
  if (FACTOR == 2) {
    const float OFFSET = 0.75;  // four texels weighted 1, 3, 3, 1, read in pairs
    for (int i = 0; i < 4; ++i) sum += 0.25 * fetch(centre + OFFSET * quadCorner(i));
    return sum;
  }
  // Eight texels weighted 1, 3, 5, 7, 7, 5, 3, 1, read in pairs.
  const vec4 OFFSETS = vec4(-2.75, -11.0 / 12.0, 11.0 / 12.0, 2.75);
  const vec4 WEIGHTS = vec4(1.0, 3.0, 3.0, 1.0) / 8.0;
  for (int i = 0; i < 16; ++i)
    sum += WEIGHTS[i & 3] * WEIGHTS[i >> 2] * fetch(centre + vec2(OFFSETS[i & 3], OFFSETS[i >> 2]));
  return sum;
}

void main() {
  vec2 centre = float(FACTOR) * gl_FragCoord.xy;
  // A source that is small already can afford the tent.
  oColor = WEIGHTED && FACTOR > 1 ? tentFilter(centre) : boxFilter(centre);
}
