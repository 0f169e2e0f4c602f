// The last step of ../classic.frag, on the wax that the passes before have found. See tiles.glsl.
#pragma vertex "lamp/proxy.vert"
#include "common/composite.glsl"
#include "lamp/accelerated/tiles.glsl"

in vec3 vProxy;
out vec4 oColor;

void main() {
  ClassicWax wax = unpackClassicWax(resolvedWax(gl_FragCoord.xy));
  oColor = composite(shadeClassic(uLamp.material, uLamp.classic, wax, straightRay(uLamp.camera, vProxy).origin.y));
}
