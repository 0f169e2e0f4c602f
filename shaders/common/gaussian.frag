// One direction of a separable Gaussian. Each tap falls between two texels and reads both.

layout(binding = 0) uniform sampler2D uSource;
uniform vec2 uTaps[256];  // offset and weight; the centre, and then an even number
uniform int uTapCount;
uniform vec2 uTexel;
uniform vec2 uDirection;

out vec4 oColor;

vec4 bothSides(vec2 uv, vec2 tap) {
  vec2 offset = tap.x * uDirection * uTexel;
  return tap.y * (textureLod(uSource, uv - offset, 0.0) + textureLod(uSource, uv + offset, 0.0));
}

void main() {
  vec2 uv = gl_FragCoord.xy * uTexel;
  vec4 sum = uTaps[0].y * textureLod(uSource, uv, 0.0);
  for (int i = 1; i < uTapCount; i += 2) sum += bothSides(uv, uTaps[i]) + bothSides(uv, uTaps[i + 1]);
  oColor = sum;
}
