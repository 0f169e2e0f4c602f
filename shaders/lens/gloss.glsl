// A rough mirror is sharp where a thing touches it, and blurs it by the share of the ray that lies beyond.
#include "common/math.glsl"
#include "lens/focus.h"

// `surface` is the mirror's plane, as in disc.h, and `dioptres` are those of the thing.
float shareBeyond(Focus focus, vec3 surface, vec2 uv, float dioptres) {
  return saturate(1.0 - dioptres / (dioptresAt(focus, dot(surface, vec3(uv, 1.0))) + 1e-6));
}
