// Doubles a picture's size with a cubic B-spline, in four bilinear fetches. Bilinear alone would show its texels.

layout(binding = 0) uniform sampler2D uSource;
uniform vec2 uTexel;

out vec4 oColor;

// A new texel lies a quarter of a texel from an old one. There the spline's four weights are (27, 235, 121, 1) / 384,
// which pair up into two fetches: one for 262 parts and one for 122.
const float NEAR_WEIGHT = 262.0 / 384.0;
const float NEAR_OFFSET = -0.25 - 27.0 / 262.0;
const float FAR_OFFSET = 0.75 + 1.0 / 122.0;

void main() {
  vec2 away = vec2(ivec2(gl_FragCoord.xy) & 1) * 2.0 - 1.0;  // from the old texel
  vec2 near = (0.5 * gl_FragCoord.xy + away * NEAR_OFFSET) * uTexel;
  vec2 far = (0.5 * gl_FragCoord.xy + away * FAR_OFFSET) * uTexel;
  vec4 nearRow = mix(textureLod(uSource, vec2(far.x, near.y), 0.0), textureLod(uSource, near, 0.0), NEAR_WEIGHT);
  vec4 farRow = mix(textureLod(uSource, far, 0.0), textureLod(uSource, vec2(near.x, far.y), 0.0), NEAR_WEIGHT);
  oColor = mix(farRow, nearRow, NEAR_WEIGHT);
}
