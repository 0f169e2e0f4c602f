// The lamp as a real one looks, by the plain path: one pixel from ray to colour. docs/lamp.md walks through it.
//
// This file runs when `lamp.tracer` is plain or exact. The default, accelerated/, calls the same functions for fewer
// rays, so an edit to any of the .glsl files here shows in both.
#pragma vertex "lamp/proxy.vert"
#include "common/composite.glsl"
#include "lamp/all_shapes.glsl"
#include "lamp/glass.glsl"
#include "lamp/surroundings.glsl"

in vec3 vProxy;  // where this pixel's ray meets a hull just outside the glass, in the lamp's space
out vec4 oColor;

void main() {
  Bottle bottle = uLamp.bottle;

  // 1. Ray: from the eye to the glass, and bent into the liquid.
  vec3 direction = normalize(vProxy - uLamp.camera.eye);
  Crossing entry = enterBottle(bottle, uLamp.camera, vProxy, direction, CROSSING_STEPS);
  Ray ray = refractIntoLiquid(entry, direction);

  // 2. Trace: march through the field to the wax. The liquid's surface mirrors a ray back down.
  float travelled = 0.0;
  Hit hit = sphereTrace(bottle, uLamp.limits, ray, liquidAhead(bottle, ray));
  if (!hit.found && endsAtSurface(bottle, ray)) {
    travelled = liquidAhead(bottle, ray);
    ray = reflectAtSurface(bottle, ray);
    hit = sphereTrace(bottle, uLamp.limits, ray, liquidAhead(bottle, ray));
  }

  // 3. Shade the wax, by how much of it lies on the way to the bulb and to the far side.
  float waxPixelWidth = pixelWidthInBottle(bottle, uLamp.camera, direction);
  hit.closest = nearer(hit.closest, approachAtWall(bottle, ray, hit, waxPixelWidth));
  WaxLayer wax = shadeWax(bottle, uLamp.material, ray, hit, travelled, waxPixelWidth);

  // 4. Shade the rest: the liquid, the room behind, and the glass.
  float glassPixelWidth = uLamp.camera.pixelAngle * distance(vProxy, uLamp.camera.eye);
  vec4 color = shadeBottle(bottle, uLamp.material, entry, direction, wax, glassPixelWidth);

  oColor = composite(color);
}
