// What a sheet of hot air does to a ray: how far it bends it, how much of it the vapour stops, and the light that it
// adds. Drawing smoke as sheets follows von Funck and others, "Smoke Surfaces" (2008). Constants that name no physical
// reason are set by eye.
#pragma pure
#include "common/math.glsl"
#include "shimmer/inputs.h"

// All of these add up over the sheets on a ray, in any order.
struct Sheet {
  vec2 deflection;  // radians, along the picture's axes
  float hotAir;     // the density times the path
  float moment;     // `hotAir` times how much farther from the eye it is than the column's origin
};

vec4 packSheet(Sheet sheet) { return vec4(sheet.deflection, sheet.hotAir, sheet.moment); }
Sheet unpackSheet(vec4 texel) { return Sheet(texel.xy, texel.z, texel.w); }

// Where the flow has stretched a sheet to this `area`, the same vapour is spread thinner.
float stretchedDensity(float density, float area) {
  const float UNSTRETCHED_AREA = 0.8;  // about that of a ribbon in still air, which is narrower than the surface
  return density * UNSTRETCHED_AREA / max(area, UNSTRETCHED_AREA);
}

// Vapour leaves the surface in fine strands, which drift across their ribbon as its puffs pass. In radians.
float strandPhase(Column column, Ribbon ribbon, float across, float age) {
  const float ACROSS = 6.5, DRIFT = 2.2;
  return ACROSS * across +
         DRIFT * sin(ribbon.puffWavenumbers.x * age * column.height - ribbon.puffPhases.x + ribbon.heading);
}

// Scales the density, by 1 on average. Strands that are too fine for the picture even out.
float strands(float phase, float phasePerTexel) {
  const float CONTRAST = 0.8;
  const float FINEST = 1.6;  // radians to a texel: about half of Nyquist's limit
  return 1.0 + CONTRAST * sin(phase) * saturate(1.0 - phasePerTexel / FINEST);
}

// How much longer the way through a sheet is than its thickness. That makes folds, which are seen edge-on, shine.
// A true 1 / nDotV would make them endlessly bright and sharp. This peaks just before the fold and is 0 on it, as if
// the sheet had diffused, the more the older it is.
float slantPath(float nDotV, float age) {
  const float FRESH_SOFTNESS = 0.2, OLD_SOFTNESS = 0.5;
  return nDotV / (nDotV * nDotV + square(mix(FRESH_SOFTNESS, OLD_SOFTNESS, age)));
}

// Anti-aliases a fold. Near one, nDotV squared grows as the distance from it, which gives that distance.
float foldCoverage(float nDotV, float nDotVPerTexel) {
  const float EDGE_TEXELS = 2.5;
  return smoothstep(0.0, EDGE_TEXELS, nDotV / (2.0 * nDotVPerTexel + 1e-6));
}

float opticalDepth(Column column, float hotAir) {
  const float OF_ONE_SHEET = 0.105;  // head-on, over a mug of tea
  return OF_ONE_SHEET * column.vapour * hotAir;
}

// Hot air is thinner, so a sheet of it is a weak lens: it turns a ray away from where it looks thicker,
// which is towards its folds. `normal` is in the camera's space, on the eye's side of the sheet.
vec2 deflection(Column column, float hotAir, vec3 normal) { return -column.refraction * hotAir * normal.xy; }

// Henyey and Greenstein's phase function, scaled so that light from all round gives 1. `cosine` is between the light's
// way and the way to the eye.
float phaseFunction(float cosine) {
  const float G = 0.45;  // droplets scatter forward; real ones more so, but that part cannot be told from no scattering
  return (1.0 - G * G) / pow(1.0 + G * G - 2.0 * G * cosine, 1.5);
}

// The light from one source that vapour at p sends to the eye.
vec3 inScattering(Light light, vec3 p, vec3 toEye) {
  const float LIGHT_RADIUS = 0.1;  // metres; keeps the inverse square finite
  const float GAIN = 0.4;          // single scattering would give 0.25, which hardly shows against a lit room
  vec3 fromLight = p - light.position;
  float invDistance = inversesqrt(dot(fromLight, fromLight) + LIGHT_RADIUS * LIGHT_RADIUS);
  return GAIN * light.color * square(invDistance) * phaseFunction(dot(fromLight * invDistance, toEye));
}

// The same for the rest of the room, from its mean radiance behind the vapour and above it.
vec3 ambientScattering(vec3 behind, vec3 above) {
  const float FORWARD = 0.55;  // the weight of what lies behind, since droplets scatter forward
  const float GAIN = 2.6;      // above 1, or vapour would vanish against an evenly lit room
  return GAIN * mix(above, behind, FORWARD);
}
