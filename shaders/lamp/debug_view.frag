// The --show views, by the plain march.
#pragma vertex "lamp/proxy.vert"
#include "lamp/all_shapes.glsl"
#include "lamp/debug_view.glsl"

in vec3 vProxy;
out vec4 oColor;

void main() {
  float end;
  Ray ray = rayInBottle(vProxy, end);
  oColor = debugColor(ray, end, sphereTrace(uLamp.bottle, uLamp.limits, ray, end));
}
