// Patterns of woven things.
#include "room/patterns/parts.glsl"

// Plain weave, of threads that thicken here and there as linen's do.
vec3 weave(vec2 uv) {
  const int THREADS = 64;
  vec2 thread = sin(PI * THREADS * uv);
  float height = thread.x * thread.y > 0.0 ? abs(thread.x) : abs(thread.y);
  float slubs = 0.5 * (tiledNoise(uv, ivec2(THREADS, 7), 1u) + tiledNoise(uv, ivec2(6, THREADS), 2u));
  return vec3(0.3 * (1.0 - height) + 1.2 * slubs - 0.3, 0.5, 0.0018 * height + 0.004 * slubs);
}

// Nested diamonds between stripes, knot by knot.
vec3 rug(vec2 uv) {
  vec2 fromMiddle = abs(floor(uv * 96.0) / 96.0 - 0.5);
  float diamonds = step(0.6, fract(5.0 * (fromMiddle.x + 1.25 * fromMiddle.y)));
  float figure = fromMiddle.y > 0.4 ? step(0.5, fract(fromMiddle.y * 24.0)) : diamonds;
  float pile = tiledNoise(uv, ivec2(192), 1u);
  return vec3(0.75 * figure + 0.25 * pile, 0.5, 0.003 * pile);
}
