// The faint reflection of the room and its lamps in a plane of clear glass.
#include "room/lighting.glsl"

uniform mat3 uRayFromScreen;
uniform vec3 uNormal;      // on the eye's side
uniform float uEyeHeight;  // above the plane

noperspective in vec2 vUv;

void main() {
  vec3 toEye = -normalize(uRayFromScreen * vec3(2.0 * vUv - 1.0, 1.0));
  float facing = max(dot(uNormal, toEye), 1e-3);
  Point point = Point(uEye - toEye * (uEyeHeight / facing), uNormal, toEye, reflect(-toEye, uNormal), 0.06);

  vec3 steady, lampLit;
  reflections(point, steady, lampLit);
  float reflectance = min(fresnel(0.05, facing), 0.5);
  float trust = dot(uReflectionCentre.xyz - point.position, uNormal) > 0.0 ? reflectionTrust(point) : 0.0;
  writeLight(point, reflectance * trust * steady, reflectance * (trust * lampLit + 0.2 * lampsLight(point).y), 1.0);
}
