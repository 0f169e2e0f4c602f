// Lays steam over a window or a mirror.
#pragma variant MIRROR
#include "common/composite.glsl"
#include "steam/textures.glsl"

// `steam` is premultiplied by its alpha. Where that is below 1, a window leaves the frame as it is.
vec4 overGlass(vec4 steam) {
  if (MIRROR) {
    const float SILVER_REFLECTANCE = 0.9;
    steam += (1.0 - steam.a) * vec4(SILVER_REFLECTANCE * texelFetch(uReflection, ivec2(gl_FragCoord.xy), 0).rgb, 1.0);
  }
  return composite(steam);
}
