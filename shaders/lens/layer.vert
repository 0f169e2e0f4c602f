// The part of a plane that lies behind a rectangle of the picture.
#include "common/math.glsl"
#include "lens/layer.h"

noperspective out vec2 vUv;

void main() {
  vUv = mix(uLayer.extent.xy, uLayer.extent.zw, 0.5 + 0.5 * quadCorner(gl_VertexID));
  gl_Position = vec4(2.0 * vec3(vUv, dot(uLayer.front, vec3(vUv, 1.0))) - 1.0, 1.0);
}
