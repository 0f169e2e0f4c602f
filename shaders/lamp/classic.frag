// The lamp as the article "Lava lamp" draws it, by the plain path: a straight ray, the march, and a rim term.
#pragma vertex "lamp/proxy.vert"
#include "common/composite.glsl"
#include "lamp/all_shapes.glsl"
#include "lamp/classic.glsl"
#include "lamp/trace.glsl"

in vec3 vProxy;  // where this pixel's ray meets a hull just outside the glass, in the lamp's space
out vec4 oColor;

void main() {
  // 1. Ray.
  Ray ray = straightRay(uLamp.camera, vProxy);

  // 2. Trace.
  Hit hit = sphereTrace(uLamp.bottle, uLamp.limits, ray, bottleAhead(uLamp.bottle, ray));

  // 3. Shade. A ray through one of the bottle's flat ends may start inside wax, where the normal can face away.
  ClassicWax wax = ClassicWax(hit.found, pointAt(ray, hit.distance).y, abs(dot(hit.normal, -ray.direction)));
  oColor = composite(shadeClassic(uLamp.material, uLamp.classic, wax, ray.origin.y));
}
