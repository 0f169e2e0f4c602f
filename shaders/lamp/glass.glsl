// All of the physical look but the wax: the liquid, the coil and bubbles in it, the air above it, and the glass.
// Constants that name no physical reason are set by eye. Read from shadeBottle(), at the end, upward.
#pragma pure
#include "lamp/wax_light.glsl"

// The host supplies these: here, surroundings.glsl.
vec3 backdropAlong(Ray ray);                         // what a ray that leaves the bottle sees
vec3 environmentToward(vec3 direction, float blur);  // the room all round, blurred over 2^blur / 256 of a right angle
int bubbleCount();
vec4 bubbleAt(int index);  // centre and radius

const float GLASS_F0 = 0.045;  // ((n - 1) / (n + 1))^2 for n = 1.54

// The metal of the cap, and the air under it. Their light has come up through the wax and the liquid.
vec3 capGlow(Bottle bottle, Material material) {
  const float OUTER = 1.0, BASE = 1.4, LIQUID = 2.0;
  vec3 color = OUTER * material.outer.rgb + BASE * material.base.rgb + LIQUID * material.liquidTop.rgb;
  return color * bulbLight(bottle, material, bottle.top);
}

// The bottom of the bottle, where no wax hides the bulb.
vec3 bulbGlare(Material material) {
  const float WHITENESS = 0.3, STRENGTH = 8.0;
  return (material.outer.rgb + WHITENESS) * STRENGTH * material.glow;
}

// What a ray finds where it leaves the liquid, `distance` along.
vec3 beyondLiquid(Bottle bottle, Material material, Ray ray, float distance) {
  const float ON_BOTTOM = 1e-4;
  vec3 end = pointAt(ray, distance);
  if (end.y < bottle.bottom + ON_BOTTOM) return bulbGlare(material);

  const float INNER_REFLECTION = 1.6;  // the far wall mirrors the lamp's own glowing inside
  vec3 mirrored = material.liquidBottom.rgb * INNER_REFLECTION * bulbLight(bottle, material, end.y);
  Crossing exit = crossGlass(bottle, end, -ray.direction, CROSSING_STEPS);
  vec3 bent = refract(ray.direction, -exit.normal, LIQUID_IOR);
  bool totalReflection = bent == vec3(0.0);
  if (totalReflection) return mirrored;
  return mix(backdropAlong(Ray(exit.point, bent)), mirrored, fresnelSchlick(GLASS_F0, dot(bent, exit.normal)));
}

// A ring of spring lies in the bottom. It shows as a shadow through the pool, where the ray crosses its cylinder.
float coilShadow(Bottle bottle, Ray ray) {
  const float RING_RADIUS = 0.8;  // of the bottle's
  float ringRadius = RING_RADIUS * bottle.bottomRadius;
  float a = max(dot(ray.direction.xz, ray.direction.xz), 1e-4);
  float b = dot(ray.origin.xz, ray.direction.xz);
  float discriminant = b * b - a * (dot(ray.origin.xz, ray.origin.xz) - ringRadius * ringRadius);
  float distance = (-b - sqrt(max(discriminant, 0.0))) / a;
  vec3 p = pointAt(ray, distance);

  const float COIL_RADIUS = 0.0035;  // metres
  const float COIL_HEIGHT = 1.9;     // of its middle, in those radii
  const float TURNS = 46.0, SLANT = 1.5, WIRE_CONTRAST = 0.15;
  float across = (p.y - bottle.bottom) / COIL_RADIUS - COIL_HEIGHT;
  float wire = 1.0 - WIRE_CONTRAST + WIRE_CONTRAST * sin(TURNS * atan(p.z, p.x + 1e-9) + SLANT * across);

  const float DARKNESS = 0.35;
  const float FADE_IN_WAX = 25.0;  // for each metre of depth
  const float FADE_AT_ENDS = 4.0;  // seen along the ring, the turns would crowd into moire
  float atEnds = saturate(FADE_AT_ENDS * discriminant / square(ringRadius));
  return DARKNESS * wire * bell(square(across)) * atEnds * exp(-FADE_IN_WAX * abs(distance));
}

// A bubble shines at its upper rim, where the bulb's light is totally reflected.
vec3 bubbleLight(Bottle bottle, Material material, Ray ray, float clearDistance, float pixelWidth) {
  const float MIDDLE = 0.25;    // of the rim's brightness
  const float WHITENESS = 0.4;  // it sees the bare bulb as well as the wax
  vec3 light = vec3(0.0);
  for (int i = 0; i < bubbleCount(); ++i) {
    vec3 centre = bubbleAt(i).xyz;
    float radius = bubbleAt(i).w;
    float along = dot(centre - ray.origin, ray.direction);
    vec3 aside = centre - ray.origin - along * ray.direction;
    if (dot(aside, aside) > square(radius + pixelWidth) || along <= 0.0 || along >= clearDistance) continue;
    float coverage = saturate((radius - length(aside)) / pixelWidth + 0.5) * min(radius / pixelWidth, 1.0);
    float rim = saturate(dot(aside, aside) / (radius * radius + 1e-12)) * saturate(0.5 + aside.y / (radius + 1e-6));
    light += coverage * (MIDDLE + rim) * (material.outer.rgb + WHITENESS) * bulbLight(bottle, material, centre.y);
  }
  return light;
}

// The wax over whatever the ray meets past it, with the coil and the bubbles.
vec3 shadeLiquid(Bottle bottle, Material material, Ray ray, WaxLayer wax, float pixelWidth) {
  float travelled = liquidAhead(bottle, ray);
  float unshadowed = 1.0 - coilShadow(bottle, ray);
  vec3 bubbles = bubbleLight(bottle, material, ray, wax.distance < FAR ? wax.distance : travelled, pixelWidth);
  if (wax.distance < FAR) return wax.radiance * unshadowed + bubbles;

  float lastLeg = travelled;
  if (endsAtSurface(bottle, ray)) {
    ray = reflectAtSurface(bottle, ray);
    lastLeg = liquidAhead(bottle, ray);
    travelled += lastLeg;
  }
  vec3 behind = throughLiquid(bottle, material, beyondLiquid(bottle, material, ray, lastLeg),
                              pointAt(ray, 0.5 * lastLeg), travelled);
  return (wax.radiance + (1.0 - wax.coverage) * behind) * unshadowed + bubbles;
}

// Above the liquid a ray goes straight on: down to the surface, up to the cap, or out through the far wall.
vec3 shadeAirGap(Bottle bottle, Material material, Ray ray) {
  const float SOFTNESS = 0.002;  // metres over which one of those gives way to the next
  const float HAZE = 0.2;        // of the wall, which is misted above the liquid
  const float CAP_GLOW = 0.6;    // of the surface's
  vec3 end = pointAt(ray, max(bottleSpan(bottle, ray, bottle.top, 0.0).end, 0.0));
  float onSurface = saturate((bottle.liquidTop - end.y) / SOFTNESS);
  float onCap = saturate((end.y - bottle.top) / SOFTNESS + 1.0);
  vec3 glow = capGlow(bottle, material);
  vec3 throughWall = mix(backdropAlong(Ray(end, ray.direction)), glow, HAZE);
  return mix(throughWall, glow, max(onSurface, CAP_GLOW * onCap));
}

// The liquid climbs the glass a little, and that curve shines as a thread.
vec3 meniscus(Bottle bottle, Material material, float aboveLiquid, float pixelWidth) {
  const float HEIGHT = 0.0005, WIDTH = 0.0006;  // metres
  const float STRENGTH = 1.6, WHITENESS = 0.02;
  return STRENGTH * (capGlow(bottle, material) + WHITENESS * material.glow) *
         bell((aboveLiquid - HEIGHT) / max(WIDTH, pixelWidth));
}

// The wall carries the bulb's light up, as a fibre does, and shows it where it is seen edge-on: most of all above the
// belly, where it leans over the bulb. Drawn glass is a little uneven, so the line wanders.
vec3 wallGlow(Bottle bottle, Material material, Crossing entry, float nDotV) {
  const float STRENGTH = 2.8, BELOW_BELLY = 0.12;
  const float PLACE = 0.36, WIDTH = 0.06, SKIRT = 0.3, WANDER = 0.05;  // in the cosine of the angle to the normal
  vec3 p = entry.point;
  float fromLine = nDotV - PLACE - WANDER * sin(70.0 * p.y + 50.0 * p.x + 2.0 * sin(31.0 * p.y));
  float line = bell(fromLine / WIDTH) * (0.6 + 0.4 * sin(48.0 * p.y - 30.0 * p.x)) + SKIRT * bell(fromLine / SKIRT);
  return STRENGTH * mix(material.liquidBottom.rgb, material.outer.rgb, 0.28) * bulbLight(bottle, material, p.y) * line *
         mix(BELOW_BELLY, 1.0, smoothstep(-0.05, 0.12, entry.normal.y));
}

// Specks of dust on the glass catch the light from inside. One smaller than a pixel spreads its light over that.
float dust(vec3 p, float pixelWidth) {
  const float CELL = 0.0035, RADIUS = 0.00017;  // metres
  const mat3 SCRAMBLE = mat3(0.7549, 0.5698, 0.3247, 0.8192, 0.671, 0.5497, 0.4142, 0.7321, 0.2361);
  vec3 cell = floor(p / CELL);
  vec3 chance = fract(SCRAMBLE * cell);
  chance = fract(17.0 * chance * (chance.yzx + 3.0 * chance.zxy));
  vec3 offset = p - CELL * (cell + 0.25 + 0.5 * chance);
  float spread = square(RADIUS) + 0.4 * square(pixelWidth);
  return square(square(fract(7.0 * chance.x))) * exp(-dot(offset, offset) / spread) * square(RADIUS) / spread;
}

// The thick glass of the bottle's foot is dark, which also gives the hot pool a smooth edge against the base.
float aboveFoot(Bottle bottle, float y, float pixelWidth) {
  const float HEIGHT = 0.0032, SOFTNESS = 0.0012;  // metres
  const float DARKEST = 0.02;
  return mix(DARKEST, 1.0, square(square(saturate((y - bottle.bottom - HEIGHT) / (SOFTNESS + 2.0 * pixelWidth)))));
}

// The pixel's colour, premultiplied by how much of it the bottle covers.
vec4 shadeBottle(Bottle bottle, Material material, Crossing entry, vec3 direction, WaxLayer wax, float pixelWidth) {
  float aboveLiquid = entry.point.y - bottle.liquidTop;
  float inAir = saturate(aboveLiquid / pixelWidth + 0.5);
  vec3 color = vec3(0.0);
  if (inAir < 1.0) color = shadeLiquid(bottle, material, refractIntoLiquid(entry, direction), wax, pixelWidth);
  if (inAir > 0.0) color = mix(color, shadeAirGap(bottle, material, Ray(entry.point, direction)), inAir);

  float nDotV = max(-dot(direction, entry.normal), 0.0);
  color += meniscus(bottle, material, aboveLiquid, pixelWidth) + wallGlow(bottle, material, entry, nDotV);
  const float DUST_BRIGHTNESS = 4.0, DUST_WHITENESS = 0.4;
  color += DUST_BRIGHTNESS * dust(entry.point, pixelWidth) * (material.outer.rgb + DUST_WHITENESS) *
           bulbLight(bottle, material, entry.point.y);
  if (entry.gap > WELL_INSIDE) color *= aboveFoot(bottle, entry.point.y, pixelWidth);

  const float BOTH_FACES = 1.5;       // the wall's inner face reflects too
  const float MAX_REFLECTANCE = 0.8;  // so that the wall's own glow still shows at its very edge
  const float REFLECTION_BLUR = 0.6;  // hides the texels of the room's cube map
  float reflectance = min(BOTH_FACES * fresnelSchlick(GLASS_F0, nDotV), MAX_REFLECTANCE);
  color = mix(color, environmentToward(reflect(direction, entry.normal), REFLECTION_BLUR), reflectance);
  return vec4(color, 1.0) * coverageAfterCurve(bottleCoverage(entry, direction, pixelWidth), color);
}
