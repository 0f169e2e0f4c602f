// Gives every sample of a pixel the frame's colour and depth, so that more can be drawn with anti-aliasing.

layout(binding = 0) uniform sampler2D uColor;
layout(binding = 1) uniform sampler2D uDepth;

out vec4 oColor;

void main() {
  oColor = texelFetch(uColor, ivec2(gl_FragCoord.xy), 0);
  gl_FragDepth = texelFetch(uDepth, ivec2(gl_FragCoord.xy), 0).r;
}
