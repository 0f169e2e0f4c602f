// The light that falls on a point of the pane. Constants that name no physical reason are set by eye.
#pragma pure
#include "common/math.glsl"
#include "steam/inputs.h"

// The host supplies these: here, lights.glsl.
int lightCount();
Light lightAt(int index);

PaneLight lightOnPane(Steam steam, vec2 point) {
  const float LIGHT_RADIUS = 0.12;  // metres; keeps the inverse square finite
  const float WARM_RADIUS = 0.27;   // metres within which a lamp's warmth is full
  const float SKIMMING = 0.1;       // beads are round, so they also catch light that skims the pane
  PaneLight sum = PaneLight(vec3(0.0), vec3(0.0), vec2(0.0), 0.0);
  for (int i = 0; i < lightCount(); ++i) {
    Light light = lightAt(i);
    vec3 toLight = light.position - vec3(point, 0.0);
    float invDistance = inversesqrt(dot(toLight, toLight) + LIGHT_RADIUS * LIGHT_RADIUS);
    float nDotL = abs(toLight.z) * invDistance;
    vec3 irradiance = light.color * square(invDistance) * mix(SKIMMING, 1.0, nDotL);
    sum.irradiance += irradiance;
    sum.direction += toLight.xy * invDistance * luminance(irradiance);
    sum.warmth += light.warmth * square(square(WARM_RADIUS * invDistance));
  }
  sum.direction /= luminance(sum.irradiance) + 1e-4;
  sum.warmth = saturate(sum.warmth);

  const float ALBEDO = 0.3;        // at full lightness
  const float AMBIENT_GAIN = 3.2;  // the ambient is the room's, and the pane also has the open sky behind it
  sum.scattered = steam.lightness * (ALBEDO * sum.irradiance + AMBIENT_GAIN * steam.ambient);
  return sum;
}
