// What a built-in shape is made of, at one pixel: from a procedural pattern.
#include "common/math.glsl"

uniform vec3 uColor;
uniform vec4 uFinish;  // roughness, metallic, varnish, bump

struct Surface {
  vec3 color;
  vec2 slope;
  float roughness;
  float metallic;
};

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
  if (!uPatterned) return Surface(uColor, vec2(0.0), uFinish.x, uFinish.y);
  vec4 pattern = patternAt(uv);
  vec2 slope = (2.0 * pattern.zw - 1.0) * uFinish.w * (1.0 - 0.85 * uFinish.z);
  return Surface(mix(uColor, uSecondColor, pattern.x), slope, uFinish.x * (0.5 + pattern.y), uFinish.y);
}
