// A hull round the bottle, so that only its pixels run the tracer. Each instance is one band between two rings.
#include "common/math.glsl"
#include "lamp/bindings.h"

out vec3 vProxy;

void main() {
  vec2 ring = uLamp.proxyRings[gl_InstanceID + 1 - (gl_VertexID & 1)].xy;
  float angle = 2.0 * PI * float((gl_VertexID >> 1) % PROXY_SIDES) / float(PROXY_SIDES);
  vProxy = vec3(ring.x * sin(angle), ring.y, ring.x * cos(angle));
  gl_Position = uLamp.clipFromLamp * vec4(vProxy, 1.0);
}
