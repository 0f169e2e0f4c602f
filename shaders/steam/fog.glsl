// Fog as a layer of fine beads of water, which scatters the scene behind it and the light that falls on it.
// It is an approximation, with no rays traced. Constants that name no physical reason are set by eye.
#pragma pure
#include "steam/amount.glsl"
#include "steam/beads.glsl"
#include "steam/film.glsl"

// What lies on one point of the pane.
struct Glass {
  float gradient;  // G: from 0 where the glass is coldest, and fogs first, to 1
  float mask;      // from 0 where it has just been wiped, to 1
  float breath;    // 1 inside a patch of breath, and 0 outside
  Film film;
  Beads beads;
};

struct Fog {
  float coverage;    // of the pixel; the rest shows the scene sharp
  float thickness;   // 1 for ordinary full fog
  float beadHeight;  // how strongly the beads bend light; 1 for ordinary ones
};

// Fog comes back in patches. The ends stay put: none is still none, and full is still full.
float unevenly(float amount, Beads beads) {
  const float PATCH_CONTRAST = 3.6;  // just under 4, past which more fog could mean less
  const float BEAD_LEAD = 0.13;      // fog returns on a bead before it does round it
  float lead = beads.patchiness - 0.5 + BEAD_LEAD * (beads.coverage - MEAN_BEAD_COVERAGE);
  return saturate(amount + PATCH_CONTRAST * amount * (1.0 - amount) * lead);
}

// `warmth` is 1 where a lamp stands right by the glass.
Fog fogOn(Steam steam, Glass glass, float warmth) {
  const float CLEARED_BY_WARMTH = 0.75;
  const float CLEARED_BY_GREASE = 0.3;  // a finger's grease flattens the beads, so old writing shows
  float grown = grownAmount(steam, glass.gradient);
  float amount =
      unevenly(steamAmount(glass.mask, grown * (1.0 - CLEARED_BY_WARMTH * warmth), glass.breath), glass.beads);
  amount *= 1.0 - CLEARED_BY_GREASE * steam.oldWriting * glass.film.coverage;

  // A fresh track is wet. Streaks of water lie along it, and a ridge of beads along each edge. Both come from
  // the film, which lasts, so across an older track the ridge is missing and the old streaks show too.
  const float STREAK_FROM = 0.4, STREAK_TO = 0.8;  // of the film's noise
  float wet = (1.0 - glass.mask) * grown;
  float streaks = wet * smoothstep(STREAK_FROM, STREAK_TO, glass.film.streaks);
  float ridge = wet * 4.0 * glass.film.coverage * (1.0 - glass.film.coverage);  // 1 half way across the edge

  const float MAX_COVERAGE = 0.86;  // some light passes between the beads, so lights stay sharp in their halos
  const float STREAK_COVERAGE = 0.26, RIDGE_COVERAGE = 0.6;
  float coverage =
      smoothstep(0.0, 1.0, amount) + STREAK_COVERAGE * streaks + RIDGE_COVERAGE * ridge * glass.beads.coverage;

  const float THINNEST = 0.35;         // of fog that has only begun
  const float BREATH_THICKNESS = 0.9;  // on top of full fog
  const float COLDEST_GLASS = 1.15, WARMEST_GLASS = 0.65, PATCHES = 0.4;
  float thickness = mix(THINNEST, 1.0, amount) + BREATH_THICKNESS * glass.breath * glass.mask + ridge;
  thickness *= mix(COLDEST_GLASS, WARMEST_GLASS, glass.gradient) + PATCHES * (glass.beads.patchiness - 0.5);

  const float BREATH_BEAD_HEIGHT = 0.4;  // fresh breath is a finer mist
  float beadHeight = mix(1.0, RIDGE_BEAD_HEIGHT, ridge) * mix(1.0, BREATH_BEAD_HEIGHT, glass.breath);
  return Fog(MAX_COVERAGE * saturate(coverage), thickness, beadHeight);
}

// The colour of the part of the pixel that the fog covers. `behind` is the blurred scene beyond the glass.
vec3 shadeFog(Steam steam, Glass glass, Fog fog, PaneLight light, vec3 behind) {
  float relief = fog.beadHeight * steam.grain;

  // A bead shows the world upside down, so its top shows the dark ground and its bottom the sky.
  const float GATHERED = 0.8;  // at full lightness; beads also turn light from the rest of the sky towards the eye
  const float BEAD_SHADING = 0.9;
  float transmittance = 1.0 + GATHERED * steam.lightness - BEAD_SHADING * relief * glass.beads.slope.y;

  // A bead shines on the side towards the light, and more than the glass round it.
  const float LIT_SIDE = 1.6, BEAD_BRIGHTNESS = 0.9;
  float shine = 1.0 + relief * (LIT_SIDE * dot(glass.beads.slope, light.direction) +
                                BEAD_BRIGHTNESS * (glass.beads.coverage - MEAN_BEAD_COVERAGE));
  vec3 inScattering = light.scattered * fog.thickness * max(shine, 0.0);

  return max(behind * transmittance + inScattering, 0.0);
}
