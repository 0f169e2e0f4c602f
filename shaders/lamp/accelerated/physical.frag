// The last step of ../physical.frag, on the wax that the passes before have found. See tiles.glsl.
#pragma vertex "lamp/proxy.vert"
#include "common/composite.glsl"
#include "lamp/accelerated/tiles.glsl"
#include "lamp/glass.glsl"
#include "lamp/surroundings.glsl"

in vec3 vProxy;
out vec4 oColor;

void main() {
  vec3 direction = normalize(vProxy - uLamp.camera.eye);
  Crossing entry = enterBottle(uLamp.bottle, uLamp.camera, vProxy, direction, CROSSING_STEPS);
  WaxLayer wax = unpackWaxLayer(resolvedWax(gl_FragCoord.xy));
  float glassPixelWidth = uLamp.camera.pixelAngle * distance(vProxy, uLamp.camera.eye);
  oColor = composite(shadeBottle(uLamp.bottle, uLamp.material, entry, direction, wax, glassPixelWidth));
}
