// The lamp as a real one looks: wax that glows by its thickness, in tinted liquid, behind glass that bends the light.
#include "common/overlay.glsl"
#include "lamp/inspect.glsl"
#include "lamp/sighting.glsl"
#include "lamp/survey.glsl"

uniform float uBottleRadius;  // at the bottom
uniform vec4 uBubbles[16];
uniform int uBubbleCount;

in vec3 vProxy;
out vec4 oColor;

// The metal of the cap, and the air under it, lit from below.
vec3 capGlow() { return (0.45 * uOuter.rgb + 0.7 * uBase.rgb + 2.0 * uLiquidTop.rgb) * bulbLight(uHeights.y); }

// The bottom of the bottle: the bulb's glare.
vec3 floorGlow() { return (uOuter.rgb + 0.3) * 3.0 * uGlow; }

// What the ray finds after the liquid, if no wax stops it.
vec3 beyondLiquid(Ray ray, float distance) {
  vec3 end = pointAt(ray, distance);
  if (end.y < uHeights.x + 1e-4) return floorGlow();
  Crossing exit = crossGlass(end, -ray.direction, 3);
  vec3 bent = refract(ray.direction, -exit.normal, LIQUID_INDEX);
  vec3 mirrored = uLiquidBottom.rgb * 0.5 * bulbLight(end.y);  // the far wall reflects the lamp's own inside
  if (bent == vec3(0.0)) return mirrored;
  return mix(behindBottle(Ray(exit.point, bent)), mirrored, fresnel(GLASS_FACING, dot(bent, exit.normal)));
}

// The spring that lies in the bottom, as a shadow through the wax of the pool.
float coilShadow(Ray ray) {
  const float TURNS = 46.0, COIL_RADIUS = 0.0035;
  float ringRadius = 0.8 * uBottleRadius;
  float a = max(dot(ray.direction.xz, ray.direction.xz), 1e-4);
  float b = dot(ray.origin.xz, ray.direction.xz);
  float discriminant = b * b - a * (dot(ray.origin.xz, ray.origin.xz) - ringRadius * ringRadius);
  float distance = (-b - sqrt(max(discriminant, 0.0))) / a;
  vec3 p = pointAt(ray, distance);
  float across = (p.y - uHeights.x - 1.9 * COIL_RADIUS) / COIL_RADIUS;
  float wire = 0.6 + 0.4 * sin(TURNS * atan(p.z, p.x + 1e-9) + 1.5 * across);
  return 0.5 * wire * exp(-square(square(across))) * saturate(4.0 * discriminant / square(ringRadius)) *
         exp(-25.0 * abs(distance));
}

// Bubbles shine at their rims, where light from the bulb reflects totally.
vec3 bubbleLight(Ray ray, float clearDistance, float pixel) {
  vec3 light = vec3(0.0);
  for (int i = 0; i < uBubbleCount; ++i) {
    vec3 offset = uBubbles[i].xyz - ray.origin;
    float along = dot(offset, ray.direction);
    vec3 aside = offset - along * ray.direction;
    float radius = uBubbles[i].w;
    if (dot(aside, aside) > square(radius + pixel)) continue;
    float cover = saturate((radius - length(aside)) / pixel + 0.5) * min(radius / pixel, 1.0);
    float rim =
        0.25 + saturate(dot(aside, aside) / (radius * radius + 1e-12)) * saturate(0.5 + aside.y / (radius + 1e-6));
    if (along > 0.0 && along < clearDistance) light += cover * rim * (uOuter.rgb + 0.4) * bulbLight(uBubbles[i].y);
  }
  return light;
}

// Follows a ray through the liquid, to the wax or out at the far side.
vec3 insideBottle(Ray ray, float pixel) {
#ifdef FAST
  vec4 wax = surveyedWax(gl_FragCoord.xy);
#else
  vec4 wax = sight(ray, WHOLE_WAY, pixelWidthOn(rayThrough(gl_FragCoord.xy)), 0.0).wax;
#endif
  bool hit = wax.w >= 0.0;
  float shadow = coilShadow(ray);
  float end = liquidAhead(ray);
  vec3 bubbles = bubbleLight(ray, hit ? wax.w : end, pixel);
  if (hit) return wax.rgb * (1.0 - shadow) + bubbles;

  float travelled = end;
  if (mirrorAtSurface(ray, end)) travelled += end = liquidAhead(ray);
  vec3 behind = throughLiquid(beyondLiquid(ray, end), pointAt(ray, 0.5 * end), travelled);
  return (wax.rgb - wax.w * behind) * (1.0 - shadow) + bubbles;
}

// Above the liquid a ray goes straight on: down to the surface, up to the cap, or out through the far wall.
vec3 throughAirGap(Ray ray) {
  vec3 end = pointAt(ray, max(bottleSpan(ray, uHeights.y, 0.0).y, 0.0));
  float onSurface = saturate((uHeights.z - end.y) / 0.002);
  float onCap = saturate((end.y - uHeights.y) / 0.002 + 1.0);
  return mix(0.8 * behindBottle(Ray(end, ray.direction)) + 0.2 * capGlow(), capGlow(), max(onSurface, 0.6 * onCap));
}

void main() {
  vec3 direction = normalize(vProxy - uEye);
  float pixel = uPixelAngle * distance(vProxy, uEye);
  Crossing entry = enterBottle(vProxy, direction, 3);
  float cosine = max(-dot(direction, entry.normal), 0.0);
  Ray inLiquid = intoLiquid(entry, direction);

#ifdef INSPECT
  oColor = inspect(inLiquid, entry.point.y < uHeights.z ? liquidAhead(inLiquid) : 0.0, pixel);
#else
  float aboveLiquid = entry.point.y - uHeights.z;
  float inAir = saturate(aboveLiquid / pixel + 0.5);
  vec3 color = vec3(0.0);
  if (inAir < 1.0) color = insideBottle(inLiquid, pixel);
  if (inAir > 0.0) color = mix(color, throughAirGap(Ray(entry.point, direction)), inAir);

  // The meniscus is a bright thread, and the wall of the glass carries the bulb's light up its edges.
  color += 1.2 * (capGlow() + 0.2 * uGlow) * exp(-square((aboveLiquid - 0.0005) / max(0.0006, pixel)));
  color += 0.5 * mix(uLiquidBottom.rgb, uOuter.rgb, 0.5) * bulbLight(entry.point.y) * exp(-square(cosine / 0.27));

  // Both faces of the wall reflect.
  float reflectance = min(1.7 * fresnel(GLASS_FACING, cosine), 0.8);
  color = mix(color, roomToward(reflect(direction, entry.normal), 1.5), reflectance);
  oColor = overFrame(vec4(color, 1.0) * bottleCoverage(entry, direction, pixel));
#endif
}
