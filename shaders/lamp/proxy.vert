// A hull round the bottle, so that only its pixels run the tracer. Each instance is one band between two rings.
#include "common/math.glsl"

uniform mat4 uClipFromLamp;
uniform vec4 uOutline[68];  // radius and height of each ring
uniform int uSides;

out vec3 vProxy;

void main() {
  vec2 ring = uOutline[gl_InstanceID + 1 - (gl_VertexID & 1)].xy;
  float angle = 2.0 * PI * float((gl_VertexID >> 1) % uSides) / float(uSides);
  vProxy = vec3(ring.x * sin(angle), ring.y, ring.x * cos(angle));
  gl_Position = uClipFromLamp * vec4(vProxy, 1.0);
}
