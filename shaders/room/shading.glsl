// Shades a surface: sharp direct light worked out here, times soft shadows and plus bounce light that were baked.
#include "room/lighting.glsl"

uniform vec3 uSkyLight;

// The three layers of BakedLight.
struct Baked {
  vec4 sky;     // light from a white sky; ambient occlusion
  vec4 lamps;   // bounced light from white lamps; the share of them in sight
  vec4 lights;  // the same for the light nodes
};

struct Radiance {
  vec3 steady;   // by every light but the lamps
  vec3 lampLit;  // by white lamps
};

// This takes derivatives, so call it before any `discard`.
Point pointAt(vec3 position, vec3 normal, float roughness) {
  vec3 toEye = normalize(uEye - position);
  // Where the normal turns fast across a pixel, a sharp highlight would sparkle; it is made as rough as the turn.
  vec3 turn = fwidth(normal);
  roughness = clamp(sqrt(square(roughness) + min(0.6 * length(turn), 0.3)), 0.05, 1.0);
  return Point(position, normal, toEye, reflect(-toEye, normal), roughness);
}

// How far a surface has turned into a mirror, by being seen at a low angle.
float grazingAt(Point point) { return fresnel(0.0, dot(point.normal, point.toEye)) * square(1.0 - point.roughness); }

// `f0` is the reflectance head-on.
Radiance shade(Point point, vec3 albedo, vec3 f0, Baked baked) {
  float grazing = grazingAt(point);
  vec3 specular = mix(f0, vec3(1.0), grazing);
  vec3 diffuse = albedo * (1.0 - grazing);
  vec3 steadyFill = baked.sky.rgb * uSkyLight + baked.lights.rgb;

  // Rough surfaces, and those far from the lamp, reflect the light that falls on them.
  vec3 steadyMirrored = steadyFill;
  vec3 lampsMirrored = baked.lamps.rgb;
  float trust = reflectionTrust(point);
  if (trust > 0.0) {
    vec3 steady, lampLit;
    reflections(point, steady, lampLit);
    steadyMirrored = mix(steadyMirrored, steady * square(baked.sky.a), trust);
    lampsMirrored = mix(lampsMirrored, lampLit * square(baked.sky.a), trust);
  }

  vec2 lampLight = baked.lamps.a > 0.0 ? lampsLight(point) * baked.lamps.a : vec2(0.0);
  vec3 lightDiffuse = vec3(0.0), lightHighlights = vec3(0.0);
  if (baked.lights.a > 0.0) addOtherLights(point, lightDiffuse, lightHighlights);

  const float BRIGHTEST_HIGHLIGHT = 12.0;  // or bloom would flash as the camera moves
  return Radiance(
      diffuse * (steadyFill + lightDiffuse * baked.lights.a) +
          specular * (steadyMirrored + min(lightHighlights * baked.lights.a, BRIGHTEST_HIGHLIGHT)),
      diffuse * (baked.lamps.rgb + lampLight.x) + specular * (lampsMirrored + min(lampLight.y, BRIGHTEST_HIGHLIGHT)));
}
