// The light that comes out of the wax and the liquid.
#include "lamp/palette.glsl"
#include "lamp/thickness.glsl"

uniform float uDensity;
uniform float uMelt;

const float BULB_DEPTH = 0.03;  // below the bottle

vec3 bulb() { return vec3(0.0, uHeights.x - BULB_DEPTH, 0.0); }
float heightShare(float y) { return saturate((y - uHeights.x) / (uHeights.y - uHeights.x)); }

// The liquid and the glass guide the light upward, so it falls off more gently than in the open.
float bulbLight(float y) { return uGlow / (1.0 + 3.2 * heightShare(y) * (0.5 + heightShare(y))); }

// Beer's law for each colour channel, with absorption chosen so that the scheme's outer colour has become its base
// colour at a depth of 1.
vec3 waxTint(float depth) {
  const float FLOOR = 0.004;  // keeps the logarithm finite
  vec3 absorption = log((uOuter.rgb + FLOOR) / (uBase.rgb + FLOOR));
  // A channel that is stronger in the base colour must not go on growing past it.
  return (uOuter.rgb + FLOOR) * exp(-max(absorption * depth, absorption * min(depth, 1.0)));
}

// `behind` is how far the ray has left to go in the bottle.
vec3 waxRadiance(vec3 p, vec3 normal, vec3 direction, float behind, vec3 roomLight) {
  const float EYE_REACH = 0.06, BULB_REACH = 0.07;
  const float FULL_DEPTH = 0.088;  // metres of wax that give the base colour
  float towardEye = thicknessAlong(Ray(p, direction), min(behind, EYE_REACH), 7);
  vec3 toBulb = normalize(bulb() - p);
  float toFloor = max(p.y - uHeights.x, 0.0);
  // The liquid scatters the bulb's light, so it also arrives from a little to the side.
  float towardBulb =
      thicknessAlong(Ray(p - 0.002 * normal, normalize(toBulb + 0.4 * normal)), min(toFloor, BULB_REACH), 5);

  float height = heightShare(p.y);
  float afloat = smoothstep(0.04, 0.3, height);  // the pool sits on the bulb, and is lit right through
  float path = towardEye * mix(0.36, 1.0, afloat) + 0.65 * towardBulb;
  float depth = uDensity * path / FULL_DEPTH + 0.36 * height + 1.2 * (1.0 - uMelt);

  // Light enters on the side that faces the bulb and spreads round from there.
  float facing = 0.5 + 0.5 * dot(normal, toBulb);
  float lit = mix(0.9, 0.45 + 1.3 * facing, afloat);
  float strength = 9.0 * bulbLight(p.y) * lit * exp(-1.6 * depth) * mix(0.25, 1.0, uMelt);
  return waxTint(depth) * strength + waxTint(0.6) * roomLight * (1.4 + normal.y);
}

// Dims and tints `light` through `distance` metres of liquid round the point `middle`, and adds the liquid's own glow.
vec3 throughLiquid(vec3 light, vec3 middle, float distance) {
  float height = heightShare(middle.y);
  vec4 liquid = mix(uLiquidBottom, uLiquidTop, smoothstep(0.0, 0.75, height));
  vec3 hue = liquid.rgb / max(largest(liquid.rgb), 1e-3);
  vec3 passed = exp(-(1.35 - hue) * liquid.a * 19.0 * distance);
  float glow = 7.0 * liquid.a * distance * bulbLight(middle.y) * (0.2 + 1.9 * exp(-9.0 * height));
  return light * passed + liquid.rgb * glow * mix(0.3, 1.0, uMelt);
}
