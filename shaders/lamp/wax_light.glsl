// The light that comes out of the wax and the liquid.
//
// This is an approximation of subsurface scattering by thickness: the more wax the light has crossed, the more of it
// is absorbed (the Beer-Lambert law). Constants that name no physical reason are set by eye.
#pragma pure
#include "lamp/trace.glsl"

// From 0 at the bottle's bottom to 1 at its top.
float relativeHeight(Bottle bottle, float y) { return saturate((y - bottle.bottom) / (bottle.top - bottle.bottom)); }

// The liquid and the glass guide the bulb's light upward, so it falls off more gently than in the open.
float bulbLight(Bottle bottle, Material material, float y) {
  const float FALLOFF = 2.0;  // leaves a quarter at the top
  float height = relativeHeight(bottle, y);
  return material.glow / (1.0 + FALLOFF * height * (0.5 + height));
}

// Metres of wax in the first `reach` metres of a ray. This also counts wax behind the first surface, which a rim term
// cannot know about.
float thicknessAlong(Bottle bottle, Ray ray, float reach, int samples) {
  const float MIN_SOFTNESS = 0.002;  // metres
  float thickness = 0.0;
  for (int i = 0; i < samples; ++i) {
    // The distance goes as the square, so samples crowd near the start, where thin wax needs them.
    float root = (float(i) + 0.5) / float(samples);
    float width = reach * 2.0 * root / float(samples);
    float depthInside = -waxField(pointAt(ray, reach * root * root)).distance;
    // An edge about as soft as the samples are wide, so that no layers show. It is no softer than the blend, since a
    // host may leave out shapes that are much farther from the sample than that.
    float softness = min(0.5 * width, max(bottle.waxBlend.x, MIN_SOFTNESS));
    thickness += width * smoothstep(-softness, softness, depthInside);
  }
  return thickness;
}

// Each channel is absorbed at its own rate, chosen so that `outer` has become `base` at an optical depth of 1.
vec3 waxTint(Material material, float opticalDepth) {
  const float FLOOR = 0.004;  // keeps the logarithm finite
  vec3 absorption = log((material.outer.rgb + FLOOR) / (material.base.rgb + FLOOR));
  // A channel that is stronger in the base colour must not go on growing past it.
  return (material.outer.rgb + FLOOR) * exp(-max(absorption * opticalDepth, absorption * min(opticalDepth, 1.0)));
}

// 0 in the pool, which sits on the bulb and is lit right through; 1 for wax that floats clear of it.
float afloat(float height) {
  const float POOL_TOP = 0.04, CLEAR_OF_POOL = 0.3;
  return smoothstep(POOL_TOP, CLEAR_OF_POOL, height);
}

vec3 towardBulb(Bottle bottle, vec3 p) {
  const float BULB_DEPTH = 0.03;  // metres below the bottle
  return normalize(vec3(0.0, bottle.bottom - BULB_DEPTH, 0.0) - p);
}

// How much wax the light has crossed when it leaves at the origin of `view`. That ray goes on into the wax, and has
// `remaining` metres to the far wall.
float opticalDepthAt(Bottle bottle, Material material, Ray view, vec3 normal, float remaining) {
  // Metres, and samples over them. Wax farther off than this changes the colour little.
  const float VIEW_REACH = 0.06, BULB_REACH = 0.07;
  const int VIEW_SAMPLES = 7, BULB_SAMPLES = 5;
  float alongView = thicknessAlong(bottle, view, min(remaining, VIEW_REACH), VIEW_SAMPLES);

  const float INSET = 0.002;  // metres; starting inside, the first sample does not flicker in and out of the surface
  const float SPREAD = 0.4;   // the liquid scatters the bulb's light, so it also arrives from the side
  vec3 p = view.origin;
  Ray toBulb = Ray(p - INSET * normal, normalize(towardBulb(bottle, p) + SPREAD * normal));
  float alongBulb = thicknessAlong(bottle, toBulb, clamp(p.y - bottle.bottom, 0.0, BULB_REACH), BULB_SAMPLES);

  const float VIEW_WEIGHT_IN_POOL = 0.36;  // there the light comes from just below, and not from behind
  const float BULB_WEIGHT = 0.65;          // some light goes round the wax that is in its way
  float height = relativeHeight(bottle, p.y);
  float path = alongView * mix(VIEW_WEIGHT_IN_POOL, 1.0, afloat(height)) + BULB_WEIGHT * alongBulb;

  const float BASE_COLOR_PATH = 0.088;  // metres of wax that turn `outer` into `base`
  const float DEPTH_AT_TOP = 0.3;       // light that gets so high has been tinted by the wax below
  const float DEPTH_WHEN_COLD = 1.2;    // solid wax is cloudy
  return material.density * path / BASE_COLOR_PATH + DEPTH_AT_TOP * height + DEPTH_WHEN_COLD * (1.0 - material.melt);
}

// The pool is hottest where a ray through it passes nearest to the bulb.
float poolLight(Bottle bottle, Ray view) {
  const float AT_RIM = 0.45, HOT_SPOT = 3.0;
  const vec2 SPOT_SIZE = vec2(0.55, 0.38);  // across and up, in the bottom's radii
  float aside =
      (view.origin.x * view.direction.z - view.origin.z * view.direction.x) / (length(view.direction.xz) + 1e-3);
  return AT_RIM +
         HOT_SPOT * bell(length(vec2(aside, view.origin.y - bottle.bottom) / (SPOT_SIZE * bottle.bottomRadius)));
}

vec3 waxRadiance(Bottle bottle, Material material, Ray view, vec3 normal, float remaining) {
  float opticalDepth = opticalDepthAt(bottle, material, view, normal, remaining);

  // Wrap lighting: light enters on the side that faces the bulb, and spreads round from there.
  const float SHADED_SIDE = 0.22, LIT_SIDE = 2.2;
  vec3 p = view.origin;
  float wrap = 0.5 + 0.5 * dot(normal, towardBulb(bottle, p));
  float lit =
      mix(poolLight(bottle, view), mix(SHADED_SIDE, LIT_SIDE, wrap * wrap), afloat(relativeHeight(bottle, p.y)));

  const float BULB_STRENGTH = 31.0;   // of thin wax beside the bulb, where white paper in the room is about 1
  const float EXTINCTION = 1.6;       // of all channels alike, for each unit of optical depth
  const float GLOW_WHEN_COLD = 0.25;  // of that of molten wax
  float glow = BULB_STRENGTH * bulbLight(bottle, material, p.y) * lit * exp(-EXTINCTION * opticalDepth) *
               mix(GLOW_WHEN_COLD, 1.0, material.melt);

  // The room's light comes mostly from above, and goes a little way in before it comes back out.
  const float ROOM_LIGHT_DEPTH = 0.6, ROOM_LIGHT_SIDEWAYS = 1.4;
  vec3 roomLight = waxTint(material, ROOM_LIGHT_DEPTH) * material.ambient * (ROOM_LIGHT_SIDEWAYS + normal.y);
  return waxTint(material, opticalDepth) * glow + roomLight;
}

// `light` as it looks through `distance` metres of liquid round the point `middle`: transmittance and in-scattering.
vec3 throughLiquid(Bottle bottle, Material material, vec3 light, vec3 middle, float distance) {
  const float TOP_COLOR_HEIGHT = 0.75;
  float height = relativeHeight(bottle, middle.y);
  vec4 liquid = mix(material.liquidBottom, material.liquidTop, smoothstep(0.0, TOP_COLOR_HEIGHT, height));

  const float ABSORPTION = 19.0;  // for each metre, of a channel that the dye lacks
  const float CLOUDINESS = 0.35;  // adds to every channel's absorption
  vec3 hue = liquid.rgb / max(largest(liquid.rgb), 1e-3);
  vec3 transmittance = exp(-(1.0 + CLOUDINESS - hue) * liquid.a * ABSORPTION * distance);

  const float SCATTERING = 14.0;                   // for each metre
  const float HALO = 1.8, HALO_FALLOFF = 7.0;      // the liquid just over the pool shines most
  const float BEYOND_HALO = 0.3, WHEN_COLD = 0.3;  // a cold plug hides the bulb
  float halo = BEYOND_HALO + HALO * exp(-HALO_FALLOFF * height);
  float inScattering = SCATTERING * liquid.a * distance * bulbLight(bottle, material, middle.y) * halo *
                       mix(WHEN_COLD, 1.0, material.melt);
  return light * transmittance + liquid.rgb * inScattering;
}

// The wax in one pixel.
struct WaxLayer {
  vec3 radiance;   // premultiplied by the coverage
  float coverage;  // 1 for a hit, and less for wax that the ray only just missed
  float distance;  // through the liquid to a hit; FAR for a miss
};

// If the surface has mirrored the ray, `travelled` is the length of its first leg. `pixelWidth` is in metres.
WaxLayer shadeWax(Bottle bottle, Material material, Ray ray, Hit hit, float travelled, float pixelWidth) {
  const float EDGE_PIXELS = 1.5;  // over which a silhouette fades out
  float edgeCoverage = square(saturate(1.0 - hit.closest.gap / (EDGE_PIXELS * pixelWidth)));
  WaxLayer wax = WaxLayer(vec3(0.0), edgeCoverage, FAR);
  if (hit.found) wax = WaxLayer(vec3(0.0), 1.0, travelled + hit.distance);
  if (wax.coverage == 0.0) return wax;

  // First the wax that was hit, and then over it the edge of any that was only just missed. One loop serves both, so
  // that a GPU shades the hits and the edges of neighbouring pixels together.
  const int HIT = 0, EDGE = 1;
  const float EDGE_CONTRAST = 0.4;     // the liquid behind an edge is bright too
  const float LIQUID_IN_FRONT = 0.25;  // of this leg's length alone, so that the wax keeps its own colour
  float end = liquidAhead(bottle, ray);
  int layer = hit.found ? HIT : EDGE;
  do {
    float distance = layer == HIT ? hit.distance : hit.closest.distance;
    vec3 p = pointAt(ray, distance);
    vec3 normal = layer == HIT ? hit.normal : normalize(lampField(bottle, p).gradient + 1e-6);
    vec3 radiance = waxRadiance(bottle, material, Ray(p, ray.direction), normal, end - distance);
    radiance = throughLiquid(bottle, material, radiance, pointAt(ray, 0.5 * distance), LIQUID_IN_FRONT * distance);
    float weight =
        layer == HIT ? 1.0 : coverageAfterCurve(edgeCoverage, hit.found ? vec3(0.0) : EDGE_CONTRAST * radiance);
    wax.radiance = mix(wax.radiance, radiance, weight);
    ++layer;
  } while (layer == EDGE && edgeCoverage > 0.0);
  return wax;
}
