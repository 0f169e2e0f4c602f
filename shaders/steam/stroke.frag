// Writes one round-ended stroke into the mask FBO, which keeps the time of the wipe, or into the film.
// Wipes are blended by max, so the later time stays. Breath is blended by min, and makes a wipe look older.
#pragma vertex "steam/stroke.vert"
#pragma variant FILM
#include "common/math.glsl"
#include "common/noise.glsl"
#include "steam/film.glsl"
#include "steam/stroke.h"

in vec2 vPlace;
flat in float vLength;
flat in float vRadius;
flat in float vClock;
out vec2 oValue;

// Ridges of skin leave streaks along the stroke. Round ends leave none, or each joint would show.
float streaks() {
  const int RIDGES = 14;
  const float EXTRA_WIDTH = 0.02;  // metres, so that a thin finger has fewer ridges, and not finer ones
  bool alongside = vPlace.x > -uStrokes.texelSize && vPlace.x < vLength + uStrokes.texelSize;
  return alongside ? fbm(vec2(vPlace.y / (EXTRA_WIDTH + 2.0 * vRadius), 0.0), ivec2(RIDGES, 1), 3u) : 0.0;
}

void main() {
  const float EDGE_IN_RADII = 0.1, EDGE_IN_TEXELS = 1.2;  // a fingertip is soft, and no texels may show
  const float BREATH_EDGE = 0.6;                          // of its radius
  float fromLine = length(vec2(vPlace.x - clamp(vPlace.x, 0.0, vLength), vPlace.y));
  float softness = max(EDGE_IN_RADII * vRadius, EDGE_IN_TEXELS * uStrokes.texelSize);
  float coverage = saturate(0.5 + 0.5 * (vRadius - fromLine) / softness);

  if (FILM) {
    oValue = packFilm(Film(coverage, coverage * streaks()));
  } else if (uStrokes.breath) {
    oValue = vec2(vClock - smoothstep(0.0, BREATH_EDGE, 1.0 - fromLine / vRadius));
  } else {
    oValue = vec2(vClock - (1.0 - coverage));  // a soft edge counts as wiped a while ago
  }
}
