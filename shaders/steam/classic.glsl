// The colour of full steam in the article "Steam shader effect".
#pragma pure
#include "steam/inputs.h"

const float GRAINS_PER_METRE = 1200.0;  // about one to a pixel, seen from the chair

// `noise` runs from 0 to 1.
vec3 shadeClassic(Steam steam, vec3 blurred, float noise) {
  const float FULL_GRAIN = 0.1, FULL_LIGHTNESS = 0.4;  // at their sliders' ends, in linear light
  return max(blurred + FULL_GRAIN * steam.grain * (noise - 0.5) + FULL_LIGHTNESS * steam.lightness, 0.0);
}
