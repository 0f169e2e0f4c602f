// The lamp as a real one looks: wax that glows by its thickness, in tinted liquid, behind glass that bends the light.
#include "common/edges.glsl"
#include "lamp/glass.glsl"
#include "lamp/inspect.glsl"
#include "lamp/wax_light.glsl"

uniform bool uEyeInside;
uniform float uBottleRadius;  // at the bottom
uniform vec4 uBubbles[16];
uniform int uBubbleCount;

in vec3 vProxy;
out vec4 oColor;  // premultiplied by alpha

// The metal of the cap, and the air under it, lit from below.
vec3 capGlow() { return (0.45 * uOuter.rgb + 0.7 * uBase.rgb + 2.0 * uLiquidTop.rgb) * bulbLight(uHeights.y); }

// The bottom of the bottle: the bulb's glare.
vec3 floorGlow() { return (uOuter.rgb + 0.3) * 3.0 * uGlow; }

// What the ray finds after the liquid, if no wax stops it.
vec3 beyondLiquid(Ray ray, float distance) {
  vec3 end = pointAt(ray, distance);
  if (end.y < uHeights.x + 1e-4) return floorGlow();
  Crossing exit = crossGlass(end, -ray.direction);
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
    float cover = saturate((radius - length(aside)) / pixel + 0.5) * min(radius / pixel, 1.0);
    float rim =
        0.25 + saturate(dot(aside, aside) / (radius * radius + 1e-12)) * saturate(0.5 + aside.y / (radius + 1e-6));
    if (along > 0.0 && along < clearDistance) light += cover * rim * (uOuter.rgb + 0.4) * bulbLight(uBubbles[i].y);
  }
  return light;
}

// Follows a ray through the liquid. Wax that it misses by less than a pixel covers it in part, for a smooth edge.
vec3 insideBottle(Ray ray, float pixel) {
  float shadow = coilShadow(ray);
  float end;
  float travelled = 0.0;
  Hit hit;
  // From below, the liquid's surface is a perfect mirror, so a ray that reaches it goes on downward.
  bool mirrored;
  do {
    end = clamp(bottleSpan(ray, uHeights.z, 0.0).y, 0.0, uMaxDistance);
    hit = trace(ray, vec2(0.0, end), pixel);
    mirrored = !hit.found && ray.direction.y > 0.0 && pointAt(ray, end).y > uHeights.z - 1e-5;
    travelled += end;
    if (mirrored) ray = Ray(pointAt(ray, end), ray.direction * vec3(1.0, -1.0, 1.0));
  } while (mirrored);
  float clear = hit.found ? hit.distance : end;
  vec3 light = hit.found ? vec3(0.0) : throughLiquid(beyondLiquid(ray, end), pointAt(ray, 0.5 * end), travelled);
  // A ray may also come nearest to wax just as it leaves, over the pool's far rim.
  float atWall = hit.found ? FAR : lampField(pointAt(ray, end - pixel)).w;
  if (atWall < hit.graze.x) hit.graze = vec2(atWall, end - pixel);

  // The wax that was hit, and then the wax that was grazed in front of it.
  float grazed = square(saturate(1.0 - hit.graze.x / (1.5 * pixel)));
  for (int layer = hit.found ? 0 : 1; layer < (grazed > 0.0 ? 2 : 1); ++layer) {
    float distance = layer == 0 ? hit.distance : hit.graze.y;
    vec3 p = pointAt(ray, distance);
    vec3 normal = layer == 0 ? hit.normal : normalize(lampField(p).xyz + 1e-6);
    vec3 wax = waxRadiance(p, normal, ray.direction, end - distance, uAmbient);
    light = mix(light, throughLiquid(wax, pointAt(ray, 0.5 * distance), 0.25 * distance), layer == 0 ? 1.0 : grazed);
  }
  return light * (1.0 - shadow) + bubbleLight(ray, clear, pixel);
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
  bool onEnd = vProxy.y < uHeights.x + 1e-5 || vProxy.y > uHeights.y - 1e-5;
  Crossing entry =
      uEyeInside || onEnd ? Crossing(uEyeInside ? uEye : vProxy, -direction, -1.0) : crossGlass(vProxy, direction);
  float cosine = max(-dot(direction, entry.normal), 0.0);
  Ray inLiquid = Ray(entry.point, refract(direction, entry.normal, 1.0 / LIQUID_INDEX));

#ifdef INSPECT
  float end = min(bottleSpan(inLiquid, uHeights.z, 0.0).y, uMaxDistance);
  oColor = inspect(inLiquid, trace(inLiquid, vec2(0.0, entry.point.y < uHeights.z ? end : 0.0), pixel), end);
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
  oColor = vec4(color, 1.0) * bottleCoverage(entry, direction, pixel) * visibleShare();
#endif
}
