// The --show views, by the fast march.
#pragma vertex "lamp/proxy.vert"
#include "lamp/accelerated/fast_trace.glsl"
#include "lamp/debug_view.glsl"

in vec3 vProxy;
out vec4 oColor;

void main() {
  float end;
  Ray ray = rayInBottle(vProxy, end);
  float pixelWidth = uLamp.camera.pixelAngle * distance(vProxy, uLamp.camera.eye);
  oColor = debugColor(ray, end, fastTrace(ray, Span(0.0, end), NO_SPAN, pixelWidth, 0.0).hit);
}
