// Lays an effect over the frame.
#include "common/packing.glsl"

#ifdef EDGES
// Where something solid covers part of a pixel: see Frame::nearDepth.
layout(binding = 6) uniform sampler2D uNearDepth;
layout(binding = 7) uniform sampler2D uNearShare;

// The depth test lets a pixel through if any of it shows the effect. This is how much does.
float visibleShare() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  if (texelFetch(uNearDepth, pixel, 0).r >= gl_FragCoord.z) return 1.0;
  // The pixel already holds that share of what is behind, which the effect will dim along with the rest; so a little
  // less.
  float share = 1.0 - texelFetch(uNearShare, pixel, 0).r;
  return share * (0.4 + 0.6 * share);
}
#else
float visibleShare() { return 1.0; }
#endif

#ifdef PACKED
layout(binding = 10) uniform sampler2D uFrame;
#endif

// `layer` is premultiplied by its alpha. Blending does the mix, unless the result has to be dithered.
vec4 overFrame(vec4 layer) {
  layer *= visibleShare();
#ifdef PACKED
  layer.rgb = dithered(layer.rgb + (1.0 - layer.a) * texelFetch(uFrame, ivec2(gl_FragCoord.xy), 0).rgb, 3u);
#endif
  return layer;
}
