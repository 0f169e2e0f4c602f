// The fast tracer follows a ray only at the corners of each block of pixels. Where the four agree, the block is filled
// in between them; where they do not, it holds an outline, and every ray of it is traced.
//
// survey.frag traces the corners, triage.frag sorts the blocks, and outline.frag traces those with outlines.

const int BLOCK = 4;
const float FILL_IN = -1.0;

// These cover only the bottle's part of the picture.
layout(binding = 3) uniform sampler2D uCornerWax;
layout(binding = 8) uniform sampler2D uBlockCourses;  // see Sighting; the start may be FILL_IN
layout(binding = 9) uniform sampler2D uOutlineWax;
uniform ivec2 uFirstPixel;
uniform vec4 uCornerFromPixel;  // scale and offset, to texture coordinates

vec4 surveyedWax(vec2 pixel) {
  ivec2 place = ivec2(pixel) - uFirstPixel;
  if (texelFetch(uBlockCourses, ivec2(uvec2(place) / BLOCK), 0).r != FILL_IN) return texelFetch(uOutlineWax, place, 0);
  return textureLod(uCornerWax, pixel * uCornerFromPixel.xy + uCornerFromPixel.zw, 0.0);
}
