// What a built-in shape is made of, at one pixel: from a procedural pattern.
#include "common/math.glsl"
#include "room/shape.h"

struct Surface {
  vec3 color;
  vec2 slope;
  float roughness;
  float metallic;
};

// Two taps along the way that the surface recedes keep a desk's grain sharp at a low angle.
vec4 patternAt(vec2 uv) {
  vec2 across = dFdx(uv), up = dFdy(uv);
  vec2 wide = dot(up, up) > dot(across, across) ? up : across;
  float footprint = max(min(dot(up, up), dot(across, across)), dot(wide, wide) / 9.0);
  float level = 0.5 * log2(footprint * square(float(textureSize(uPattern, 0).x)) + 1e-9);
  if (dot(wide, wide) < 2.0 * footprint) return textureLod(uPattern, uv, level + 0.25);
  return 0.5 * (textureLod(uPattern, uv - 0.25 * wide, level) + textureLod(uPattern, uv + 0.25 * wide, level));
}

Surface surfaceAt(vec2 uv) {
  if (!uShape.patterned) return Surface(uShape.color, vec2(0.0), uShape.roughness, uShape.metallic);
  vec4 pattern = patternAt(uv);
  vec2 slope = (2.0 * pattern.zw - 1.0) * uShape.bump * (1.0 - 0.85 * uShape.varnish);
  return Surface(mix(uShape.color, uShape.secondColor, pattern.x), slope, uShape.roughness * (0.5 + pattern.y),
                 uShape.metallic);
}
