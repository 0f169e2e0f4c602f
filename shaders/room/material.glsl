// What a surface is made of, at one pixel: from a procedural pattern or, with TEXTURED, a model's own pictures.
#include "common/math.glsl"

uniform vec4 uColor;
uniform vec4 uFinish;  // roughness, metallic, varnish, bump

struct Surface {
  vec3 color;
  vec2 slope;
  float roughness;
  float metallic;
};

#ifdef TEXTURED
layout(binding = 4) uniform sampler2D uColorMap;
layout(binding = 5) uniform sampler2D uRoughnessMetallicMap;
layout(binding = 6) uniform sampler2D uNormalMap;
uniform bvec3 uHasTextures;
uniform ivec2 uWrap;
uniform float uAlphaCutoff;  // below 0, alpha is coverage

vec4 wrapped(sampler2D map, vec2 uv) {
  const int REPEAT = 0, CLAMP = 1;
  vec2 edge = min(max(0.5 / vec2(textureSize(map, 0)), length(fwidth(uv))), 0.5);  // of the coarser mipmap too
  vec2 inside = clamp(mix(1.0 - abs(1.0 - mod(uv, 2.0)), uv, equal(uWrap, ivec2(CLAMP))), edge, 1.0 - edge);
  return textureGrad(map, mix(inside, uv, equal(uWrap, ivec2(REPEAT))), dFdx(uv), dFdy(uv));
}

Surface surfaceAt(vec2 uv) {
  vec4 color = uColor * (uHasTextures.x ? wrapped(uColorMap, uv) : vec4(1.0));
  vec2 finish = uFinish.xy * (uHasTextures.y ? wrapped(uRoughnessMetallicMap, uv).gb : vec2(1.0));
  vec3 normal = uHasTextures.z ? 2.0 * wrapped(uNormalMap, uv).xyz - 1.0 : vec3(0.0, 0.0, 1.0);
  if (color.a < (uAlphaCutoff < 0.0 ? ditherAt(gl_FragCoord.xy) : uAlphaCutoff)) discard;
  return Surface(color.rgb, normal.xy / max(normal.z, 0.3), finish.x, finish.y);
}
#else
layout(binding = 0) uniform sampler2D uPattern;  // share of the second colour, roughness, slope
uniform vec3 uSecondColor;
uniform bool uPatterned;

// Two taps along the way that the surface recedes keep a desk's grain sharp at a low angle.
vec4 patternAt(vec2 uv) {
  vec2 across = dFdx(uv), up = dFdy(uv);
  vec2 wide = dot(up, up) > dot(across, across) ? up : across;
  float footprint = max(min(dot(up, up), dot(across, across)), dot(wide, wide) / 9.0);
  float level = 0.5 * log2(footprint * square(float(textureSize(uPattern, 0).x)) + 1e-9);
  return 0.5 * (textureLod(uPattern, uv - 0.25 * wide, level) + textureLod(uPattern, uv + 0.25 * wide, level));
}

Surface surfaceAt(vec2 uv) {
  if (!uPatterned) return Surface(uColor.rgb, vec2(0.0), uFinish.x, uFinish.y);
  vec4 pattern = patternAt(uv);
  vec2 slope = (2.0 * pattern.zw - 1.0) * uFinish.w * (1.0 - 0.85 * uFinish.z);
  return Surface(mix(uColor.rgb, uSecondColor, pattern.x), slope, uFinish.x * (0.5 + pattern.y), uFinish.y);
}
#endif
