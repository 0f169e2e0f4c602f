// The --show views of the wax. They trace every ray, from where it enters the bottle.
#include "lamp/thickness.glsl"

uniform int uView;

vec4 inspect(Ray ray, float exitDistance, float pixel) {
  const int NORMALS = 1, STEPS = 2;
  const float WHITE_STEPS = 64.0, WHITE_THICKNESS = 0.1;
  Hit hit = trace(ray, vec2(0.0, exitDistance), NO_GAP, pixel, 0.0);
  if (!hit.found) return vec4(0.0);
  if (uView == NORMALS) return vec4(0.5 + 0.5 * hit.normal, 1.0);
  if (uView == STEPS) return vec4(vec3(sqrt(float(hit.steps) / WHITE_STEPS)), 1.0);
  float thickness = thicknessAlong(Ray(pointAt(ray, hit.distance), ray.direction), exitDistance - hit.distance, 24);
  return vec4(vec3(max(thickness / WHITE_THICKNESS, 1.0 / 255.0)), 1.0);
}
