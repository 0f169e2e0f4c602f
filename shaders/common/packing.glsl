// The scene is kept in 32 bits a pixel, with only 6, 6 and 5 bits of each colour, so smooth slopes would band.
#include "common/math.glsl"

// Rounds up or down by chance, so that the mean is right. The driver then has nothing to round, and a colour that has
// been through this once does not change again. Each pass gives its own `turn`, from 0 to 3, so that their noise does
// not add up.
vec3 dithered(vec3 color, uint turn) {
  const uvec3 LOST = uvec3(0x1ffff, 0x1ffff, 0x3ffff);
  uint chance = ditherBitsAt(ivec2(gl_FragCoord.xy)) + (turn << 30);
  return uintBitsToFloat((floatBitsToUint(color) + (uvec3(chance) >> uvec3(15, 15, 14))) & ~LOST);
}
