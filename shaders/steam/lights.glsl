// The lights that shine on the pane, in its own space.
#include "common/math.glsl"

uniform vec3 uEye;
uniform vec3 uAmbient;
uniform vec4 uLightPlaces[4];  // w is 1 for a lamp that warms the glass
uniform vec4 uLightColors[4];
uniform int uLightCount;

struct Lighting {
  vec3 light;
  vec2 from;     // along the pane, towards the light, shorter where it is dim
  float warmth;  // 0 to 1
};

Lighting lightingAt(vec2 point) {
  const float LIGHT_SIZE = 0.12;
  Lighting lighting = Lighting(vec3(0.0), vec2(0.0), 0.0);
  for (int i = 0; i < uLightCount; ++i) {
    vec3 toLight = uLightPlaces[i].xyz - vec3(point, 0.0);
    float perDistance = inversesqrt(dot(toLight, toLight) + LIGHT_SIZE * LIGHT_SIZE);
    // Droplets are round, so they also catch light that skims the pane.
    vec3 light = uLightColors[i].rgb * square(perDistance) * (0.25 + 0.75 * abs(toLight.z) * perDistance);
    lighting.light += light;
    lighting.from += toLight.xy * perDistance * luminance(light);
    lighting.warmth += uLightPlaces[i].w * square(square(0.27 * perDistance));
  }
  lighting.from /= luminance(lighting.light) + 1e-4;
  lighting.warmth = saturate(lighting.warmth);
  return lighting;
}
