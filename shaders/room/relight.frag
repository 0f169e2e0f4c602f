// Makes this frame's room from the cached layers, by giving the lamps' light its present colour and pattern.

layout(binding = 0) uniform sampler2D uSteady;
layout(binding = 1) uniform sampler2D uLampLit;
layout(binding = 2) uniform sampler2D uDepth;
layout(binding = 3) uniform sampler2D uLampLight;  // see LampLight
uniform mat4 uWorldFromClip;
uniform float uRoomDepthShare;
uniform vec4 uLampCentres[LAMPS + 1];  // w is the strength

in vec2 vUv;
out vec4 oColor;

const float TEXELS = 16.0;

// Projects a direction onto an octahedron, and unfolds that into a square.
vec2 fold(vec3 direction) {
  vec2 place = direction.xz / (dot(abs(direction), vec3(1.0)) + 1e-9);
  if (direction.y < 0.0) place = (1.0 - abs(place.yx)) * (2.0 * step(0.0, place) - 1.0);
  return 0.5 + place * (0.5 - 0.5 / TEXELS);
}

// With several lamps, each has a say in the colour by how brightly it would shine here.
vec3 lampColorAt(vec3 position) {
  vec4 sum = vec4(0.0, 0.0, 0.0, 1e-12);
  for (int i = 0; i < LAMPS; ++i) {
    vec3 offset = position - uLampCentres[i].xyz;
    vec2 uv = (fold(offset) + vec2(0.0, i)) / vec2(1.0, LAMPS);
    float weight = LAMPS == 1 ? 1.0 : uLampCentres[i].w / (dot(offset, offset) + 1e-4);
    sum += weight * vec4(textureLod(uLampLight, uv, 0.0).rgb, 1.0);
  }
  return sum.rgb / sum.a;
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  float depth = min(texelFetch(uDepth, pixel, 0).r, uRoomDepthShare - 0.001);
  vec4 world = uWorldFromClip * vec4(2.0 * vec3(vUv, depth) - 1.0, 1.0);
  oColor = vec4(
      texelFetch(uSteady, pixel, 0).rgb + texelFetch(uLampLit, pixel, 0).rgb * lampColorAt(world.xyz / world.w), 1.0);
}
