// The faint reflection of the room and its emitters in a plane of clear glass.
#include "room/glass.h"
#include "room/lighting.glsl"

noperspective in vec2 vUv;

void main() {
  vec3 toEye = -normalize(uGlass.rayFromScreen * vec3(2.0 * vUv - 1.0, 1.0));
  float nDotV = max(dot(uGlass.normal, toEye), 1e-3);
  Point point =
      Point(uRoom.eye - toEye * (uGlass.eyeHeight / nDotV), uGlass.normal, toEye, reflect(-toEye, uGlass.normal), 0.06);

  vec3 steady, emitterLit;
  reflections(point, steady, emitterLit);
  float reflectance = min(fresnelSchlick(0.05, nDotV), 0.5);
  float weight = dot(uRoom.probeCentre - point.position, uGlass.normal) > 0.0 ? probeWeight(point) : 0.0;
  writeLight(point, reflectance * weight * steady, reflectance * (weight * emitterLit + 0.2 * emittersLight(point).y),
             1.0);
}
