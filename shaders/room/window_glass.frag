// The faint reflection of the room and its lamps in clear glass, added to the view through it.
#include "room/lighting.glsl"

uniform mat4 uWorldFromPane;
uniform vec2 uPaneSize;
uniform vec3 uNormal;

in vec2 vUv;

void main() {
  vec3 position = (uWorldFromPane * vec4((vUv - 0.5) * uPaneSize, 0.0, 1.0)).xyz;
  vec3 toEye = normalize(uEye - position);
  vec3 normal = dot(uNormal, toEye) > 0.0 ? uNormal : -uNormal;
  Point point = Point(position, normal, toEye, reflect(-toEye, normal), 0.06);

  vec3 steady, lampLit;
  reflections(point, steady, lampLit);
  float reflectance = min(fresnel(0.05, dot(normal, toEye)), 0.5);
  float trust = dot(uReflectionCentre.xyz - position, normal) > 0.0 ? reflectionTrust(point) : 0.0;
  writeLight(point, reflectance * trust * steady, reflectance * (trust * lampLit + 0.2 * lampsLight(point).y));
}
