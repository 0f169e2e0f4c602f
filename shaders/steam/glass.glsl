// Lays steam over the glass.
#include "steam/scene.glsl"

#ifdef MIRROR
layout(binding = 5) uniform sampler2D uReflection;
#endif

// `steam` is premultiplied by its alpha.
vec4 overGlass(vec4 steam) {
#ifdef MIRROR
  const float SILVER = 0.9;
  steam += (1.0 - steam.a) * vec4(SILVER * texelFetch(uReflection, ivec2(gl_FragCoord.xy), 0).rgb, 1.0);
#endif
  return overFrame(steam);
}
