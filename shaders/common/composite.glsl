// Lays an effect over the frame.
#pragma variant PACKED  // the frame is R11G11B10F, so the result must be dithered, which blending cannot do
#include "common/coverage.glsl"
#include "common/packing.glsl"

// `layer` is premultiplied by its alpha. Unless the frame is packed, blending does the mix.
vec4 composite(vec4 layer) {
  const float MAX_CONTRAST = 1.5;  // more would turn the soft edge of a thing out of focus into a hard one
  layer *= coverageAfterCurve(visibleCoverage(), min(layer.rgb, MAX_CONTRAST));
  if (PACKED) {
    vec3 behind = texelFetch(uFrame, ivec2(gl_FragCoord.xy), 0).rgb;
    layer.rgb = dithered(layer.rgb + (1.0 - layer.a) * behind, DITHER_EFFECT);
  }
  return layer;
}
