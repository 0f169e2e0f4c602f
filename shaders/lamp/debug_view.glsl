// The --show views of the wax, for either tracer. They trace every ray, from where it enters the bottle.
#include "lamp/bindings.h"
#include "lamp/wax_light.glsl"

// The ray that the look in use would follow, and how far.
Ray rayInBottle(vec3 outside, out float end) {
  Ray ray = straightRay(uLamp.camera, outside);
  end = bottleAhead(uLamp.bottle, ray);
  if (!uLamp.refracts) return ray;
  Crossing entry = enterBottle(uLamp.bottle, uLamp.camera, outside, ray.direction, CROSSING_STEPS);
  ray = refractIntoLiquid(entry, ray.direction);
  end = entry.point.y < uLamp.bottle.liquidTop ? liquidAhead(uLamp.bottle, ray) : 0.0;
  return ray;
}

vec4 debugColor(Ray ray, float end, Hit hit) {
  const float WHITE_STEPS = 64.0, WHITE_THICKNESS = 0.1;
  const float DARKEST = 1.0 / 255.0;  // black is for no wax at all
  const int SAMPLES = 24;
  if (!hit.found) return vec4(0.0);
  if (uLamp.debugView == VIEW_NORMALS) return vec4(0.5 + 0.5 * hit.normal, 1.0);
  if (uLamp.debugView == VIEW_STEPS) return vec4(vec3(sqrt(float(hit.steps) / WHITE_STEPS)), 1.0);
  float thickness =
      thicknessAlong(uLamp.bottle, Ray(pointAt(ray, hit.distance), ray.direction), end - hit.distance, SAMPLES);
  return vec4(vec3(max(thickness / WHITE_THICKNESS, DARKEST)), 1.0);
}
