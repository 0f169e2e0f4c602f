// Draws one square of the emitter map: the colour that an emitter sends out in each direction.
// It is an approximation, with no rays traced, whose constants are set by eye.
#include "common/math.glsl"
#include "room/emitter_light.h"
#include "room/emitter_map.h"

out vec4 oColor;

// Undoes octahedralEncode().
vec3 directionOfTexel(ivec2 texel) {
  vec2 place = vec2(texel % EMITTER_MAP_TEXELS) * (2.0 / float(EMITTER_MAP_TEXELS - 1)) - 1.0;
  float y = 1.0 - abs(place.x) - abs(place.y);
  if (y < 0.0) place = (1.0 - abs(place.yx)) * sign(place);
  return normalize(vec3(place.x, y, place.y));
}

// Curved glass folds the light into bright veins, which fan upward. They lie where crossing waves cancel. The mean is
// 0.
float veins(vec3 direction) {
  const mat3 WAVES = mat3(17.0, 3.0, 6.0, -7.0, -4.0, 15.0, 9.0, 5.0, -12.0);
  const float THINNESS = 3.5, MEAN = 0.42;
  vec3 waves = sin(direction * WAVES + 0.8 * sin(0.6 * direction.zyx * WAVES));
  return 1.0 / (1.0 + THINNESS * square(waves.x + waves.y + waves.z)) - MEAN;
}

void main() {
  const float BENDING = 0.45;  // each body is a lens too, so the veins drift as it passes
  const float HALF_COVER = 0.7, UNSHADOWED = 1.15;
  vec3 direction = directionOfTexel(ivec2(gl_FragCoord.xy));
  float cover = 0.0;
  vec3 bend = vec3(0.0);
  for (int i = 0; i < uEmission.shadowCount; ++i) {
    float strength = length(uEmission.shadows[i].xyz);
    vec3 aside = direction - uEmission.shadows[i].xyz / (strength + 1e-9);
    float spread = 0.5 * uEmission.shadows[i].w * dot(aside, aside);
    cover += strength / (1.0 + spread * (1.0 + 4.0 * spread * spread));
    bend += strength * aside / (1.0 + spread);
  }
  float thrownUp = smoothstep(-0.25, 0.15, direction.y);
  float focused = 1.0 + uEmission.caustics * thrownUp * veins(direction + BENDING * bend);
  oColor =
      vec4(uEmission.color * focused * mix(vec3(UNSHADOWED), uEmission.shadowTint, cover / (HALF_COVER + cover)), 1.0);
}
