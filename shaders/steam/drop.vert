// A rectangle round one drop, turned to its heading.
#include "steam/lights.glsl"

layout(location = 0) in vec3 aDrop;  // centre, radius
layout(location = 1) in vec3 aForm;  // tail, heading, a random number
uniform mat4 uClipFromPane;
uniform float uPixelAngle;

out vec2 vPlace;  // in radii from the centre, y along the tail
out vec2 vPoint;
flat out vec3 vForm;  // tail, the random number, a pixel in radii
flat out vec3 vLight;
flat out vec2 vLightFrom;

void main() {
  float pixel = uPixelAngle * distance(uEye, vec3(aDrop.xy, 0.0)) / max(aDrop.z, 1e-6);
  vPlace = QUAD_CORNER * (1.25 + min(pixel, 4.0)) + vec2(0.0, QUAD_CORNER.y > 0.0 ? 1.8 * aForm.x + 0.3 : 0.0);
  vec2 up = normalize(vec2(-aForm.y * aForm.x, 1.0));
  vPoint = aDrop.xy + aDrop.z * (vPlace.x * vec2(up.y, -up.x) + vPlace.y * up);
  vForm = vec3(aForm.xz, pixel);
  Lighting lighting = lightingAt(aDrop.xy);
  vLight = lighting.light;
  vLightFrom = lighting.from;
  gl_Position = uClipFromPane * vec4(vPoint, 0.0, 1.0);
}
