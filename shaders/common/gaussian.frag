// One direction of a separable Gaussian. Each tap falls between two texels and reads both.

layout(binding = 0) uniform sampler2D uSource;
uniform vec2 uTaps[256];  // offset and weight; the first is the centre
uniform int uTapCount;
uniform vec2 uTexel;
uniform vec2 uDirection;

out vec4 oColor;

void main() {
  vec2 uv = gl_FragCoord.xy * uTexel;
  vec4 sum = uTaps[0].y * textureLod(uSource, uv, 0.0);
  for (int i = 1; i < uTapCount; ++i) {
    vec2 offset = uTaps[i].x * uDirection * uTexel;
    sum += uTaps[i].y * (textureLod(uSource, uv - offset, 0.0) + textureLod(uSource, uv + offset, 0.0));
  }
  oColor = sum;
}
