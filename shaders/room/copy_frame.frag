// Gives every sample of a pixel the frame's colour and depth, so that more can be drawn with anti-aliasing.
#include "room/samples.h"

out vec4 oColor;

void main() {
  oColor = texelFetch(uFrameColor, ivec2(gl_FragCoord.xy), 0);
  gl_FragDepth = texelFetch(uFrameDepth, ivec2(gl_FragCoord.xy), 0).r;
}
