// Shades a surface: sharp direct light worked out here, times soft shadows and plus bounce light that were baked.
#include "room/grazing.glsl"
#include "room/lighting.glsl"

// The three layers of Lightmap.
struct Baked {
  vec4 sky;       // light from a white sky; ambient occlusion
  vec4 emitters;  // bounced light from white emitters; their visibility
  vec4 lights;    // the same for the light nodes
};

struct Radiance {
  vec3 steady;      // by every light but the emitters
  vec3 emitterLit;  // by white emitters
};

// A planar reflection, and how far it stands in for the probe.
struct Mirrored {
  float weight;
  Radiance light;
};

const Mirrored NOT_PLANAR = Mirrored(0.0, Radiance(vec3(0.0), vec3(0.0)));

// This takes derivatives, so call it before any `discard`.
Point surfacePoint(vec3 position, vec3 normal, float roughness) {
  vec3 toEye = normalize(uRoom.eye - position);
  // Where the normal turns fast across a pixel, a sharp highlight would sparkle; it is made as rough as the turn.
  vec3 turn = fwidth(normal);
  roughness = clamp(sqrt(square(roughness) + min(0.6 * length(turn), 0.3)), 0.05, 1.0);
  return Point(position, normal, toEye, reflect(-toEye, normal), roughness);
}

float grazingAt(Point point) { return grazing(dot(point.normal, point.toEye), point.roughness); }

// `f0` is the reflectance head-on.
Radiance shade(Point point, vec3 albedo, vec3 f0, Baked baked, Mirrored planar) {
  float grazed = grazingAt(point);
  vec3 specular = mix(f0, vec3(1.0), grazed);
  vec3 diffuse = albedo * (1.0 - grazed);
  vec3 steadyFill = baked.sky.rgb * uRoom.skyLight + baked.lights.rgb;

  // Rough surfaces, and those far from the emitter, reflect the light that falls on them.
  vec3 steadyMirrored = steadyFill;
  vec3 emittersMirrored = baked.emitters.rgb;
  float weight = probeWeight(point);
  if (weight > 0.0 && planar.weight < 1.0) {
    vec3 steady, emitterLit;
    reflections(point, steady, emitterLit);
    steadyMirrored = mix(steadyMirrored, steady * square(baked.sky.a), weight);
    emittersMirrored = mix(emittersMirrored, emitterLit * square(baked.sky.a), weight);
  }
  steadyMirrored = mix(steadyMirrored, planar.light.steady, planar.weight);
  emittersMirrored = mix(emittersMirrored, planar.light.emitterLit, planar.weight);

  const float HAZE = 0.08;  // of an emitter's highlight stays, round its true image
  vec2 emitterLight = baked.emitters.a > 0.0 ? emittersLight(point) : vec2(0.0);
  // The visibility includes how little an emitter throws downward, but from there it still looks bright.
  const float LEAST_THROW = 0.2;
  emitterLight *= vec2(baked.emitters.a, saturate(baked.emitters.a / LEAST_THROW) * mix(1.0, HAZE, planar.weight));
  vec3 lightDiffuse = vec3(0.0), lightHighlights = vec3(0.0);
  if (baked.lights.a > 0.0) addOtherLights(point, lightDiffuse, lightHighlights);

  const float MAX_HIGHLIGHT = 12.0;  // or bloom would flash as the camera moves
  return Radiance(diffuse * (steadyFill + lightDiffuse * baked.lights.a) +
                      specular * (steadyMirrored + min(lightHighlights * baked.lights.a, MAX_HIGHLIGHT)),
                  diffuse * (baked.emitters.rgb + emitterLight.x) +
                      specular * (emittersMirrored + min(emitterLight.y, MAX_HIGHLIGHT)));
}
