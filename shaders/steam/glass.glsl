// Lays steam over the glass. Blending does the mix with the scene, so a window never has to read it.
#include "steam/scene.glsl"

#ifdef MIRROR
layout(binding = 5) uniform sampler2D uReflection;
#endif

// `steam` is premultiplied by its alpha, and so is the result.
vec4 overGlass(vec4 steam) {
#ifdef MIRROR
  const float SILVER = 0.9;
  steam += (1.0 - steam.a) * vec4(SILVER * texelFetch(uReflection, ivec2(gl_FragCoord.xy), 0).rgb, 1.0);
#endif
  return steam * visibleShare();
}
