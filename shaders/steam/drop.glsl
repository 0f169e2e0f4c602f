// A drop is a lens: a small, sharp, upside-down picture of the scene, with a dark rim and a glint.
// It is an approximation, with no rays traced, whose constants are set by eye. Lengths are in the drop's radii.
#pragma pure
#include "common/math.glsl"

// Bends the drop's outline into the unit circle. `place` has y along the tail; `tail` and `seed` run from 0 to 1.
vec2 toUnitDisc(vec2 place, float tail, float seed) {
  // Weight makes it fat below, and running draws it out above.
  const float STRETCH_FROM = -0.3, STRETCH_AT_REST = 0.2, STRETCH_RUNNING = 1.3;
  place.y /= 1.0 + smoothstep(STRETCH_FROM, 1.0, place.y) * (STRETCH_AT_REST * seed + STRETCH_RUNNING * tail);
  const float TAPER_FROM = -0.5, TAPER_AT_REST = 0.1, TAPER_RUNNING = 0.5;
  place.x *= 1.0 + smoothstep(TAPER_FROM, 1.0, place.y) * (TAPER_AT_REST + TAPER_RUNNING * tail);

  // At rest its edge snags on the glass, so it is never quite round.
  const float WOBBLE = 0.13, WOBBLE_FREQUENCY = 2.3;
  const vec2 PHASE_PER_SEED = vec2(40.0, 68.0);
  return place + WOBBLE * (1.0 - tail) * sin(WOBBLE_FREQUENCY * place.yx + seed * PHASE_PER_SEED);
}

// The angle, in radians, by which a point of the disc turns the view: across the middle, and so upside down.
vec2 lensDeflection(vec2 disc) {
  const float AT_RIM = 0.3;
  const float IN_MIDDLE = 0.7;  // of the rim's strength, since the surface is flatter there
  return -disc * mix(IN_MIDDLE, 1.0, dot(disc, disc)) * AT_RIM;
}

// A spot of light that keeps its energy when it is smaller than a pixel.
float spot(vec2 offset, float size, float pixel) {
  const float PIXEL_VARIANCE = 0.3;
  float spread = size * size + PIXEL_VARIANCE * pixel * pixel;
  return exp(-dot(offset, offset) / spread) * size * size / spread;
}

// `seen` is what the lens shows here; `lightDirection` lies along the pane.
vec3 shadeDrop(vec2 disc, float pixel, vec3 seen, vec3 irradiance, vec2 lightDirection, vec3 ambient) {
  // Near the rim, light from behind is totally reflected and never gets out.
  const float RIM_FROM = 0.68, RIM_TO = 1.05, RIM_DARKNESS = 0.6;
  const float RIM_PER_PIXEL = 0.3;  // widens the rim of a small drop, which would flicker
  const float UPPER_RIM = 0.12;     // is the darker, since it shows the ground
  float rim = smoothstep(RIM_FROM - RIM_PER_PIXEL * pixel, RIM_TO, length(disc) + UPPER_RIM * disc.y);

  const float LENS_GAIN = 1.7;  // a real drop takes in far more of the sky than the picture holds
  const float AMBIENT_FILL = 0.5;
  vec3 color = (LENS_GAIN * seen + AMBIENT_FILL * ambient) * (1.0 - RIM_DARKNESS * rim);

  // The light glints on the near side, and gathers in a caustic on the far one.
  const vec2 FROM_ABOVE = vec2(0.0, 0.35);  // the ambient's direction
  const float GLINT_PLACE = 0.5, GLINT_SIZE = 0.15, GLINT_OF_LIGHT = 5.0, GLINT_OF_AMBIENT = 4.0;
  const float CAUSTIC_PLACE = -0.55, CAUSTIC_SIZE = 0.4, CAUSTIC_OF_LIGHT = 0.2;
  vec2 toLight = lightDirection + FROM_ABOVE;
  color += (GLINT_OF_LIGHT * irradiance + GLINT_OF_AMBIENT * ambient) *
           spot(disc - GLINT_PLACE * toLight, GLINT_SIZE, pixel);
  color += CAUSTIC_OF_LIGHT * irradiance * spot(disc - CAUSTIC_PLACE * toLight, CAUSTIC_SIZE, pixel) * (1.0 - rim);
  return color;
}
