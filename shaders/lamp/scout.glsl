// What the scout pass has found out about each block of pixels.

const int SCOUT_BLOCK = 4;

// How far from the eye rays can start, at the block's middle; its change for each pixel right and up; and 1 where the
// block holds an outline.
layout(binding = 3) uniform sampler2D uStarts;

vec4 scoutAt(vec2 pixel) { return texelFetch(uStarts, ivec2(pixel) / SCOUT_BLOCK, 0); }
