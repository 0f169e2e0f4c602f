// The scene is kept in 32 bits a pixel, with only 6, 6 and 5 bits of each colour, so smooth slopes would band.
#include "common/math.glsl"

// Each pass shifts the dither's pattern by a quarter, so that their noise does not add up.
const uint DITHER_STEADY = 0u, DITHER_RELIGHT = 1u, DITHER_EMITTER_LIT = 2u, DITHER_EFFECT = 3u;

// Stochastic rounding: up or down by chance, so that the mean is right. The driver then has nothing to round, and a
// colour that has been through this once does not change again.
vec3 dithered(vec3 color, uint pass) {
  const uvec3 LOST_BITS = uvec3(17, 17, 18);  // of a float's 23 bits of mantissa
  uint chance = ditherBitsAt(ivec2(gl_FragCoord.xy)) + (pass << 30);
  uvec3 nudged = floatBitsToUint(color) + (uvec3(chance) >> (32u - LOST_BITS));
  return uintBitsToFloat(nudged & (uvec3(~0u) << LOST_BITS));
}
