// Light on a surface of the room, before shadows. Colours are scaled so that white paper reflects what falls on it.
#pragma variant LIGHTS 0..16  // their number, so that the loop over them unrolls
#pragma variant DIRECT        // write one finished layer, and not two to be cached
#include "room/emitter_map.glsl"
#include "room/layers.glsl"
#include "room/lighting.h"

const float MATT = 0.65;  // a roughness past which a highlight is too wide to be seen

struct Point {
  vec3 position;
  vec3 normal;
  vec3 toEye;
  vec3 mirrored;  // the eye's ray after reflection
  float roughness;
};

// The GGX highlight of a ball, without Fresnel's factor. The ball's size widens it, as roughness does.
float specularGgx(Point point, float nDotL, float lDotV, float angularRadius) {
  float width = square(square(point.roughness) + 0.5 * angularRadius);
  float nDotV = dot(point.normal, point.toEye);
  // The halfway vector is the sum of the two directions, and is left at this length squared.
  float halfway = 2.000002 + 2.0 * lDotV;
  float spread = square(nDotL + nDotV) * (width - 1.0) + 1.0001 * halfway;
  nDotL = max(nDotL, 0.0);
  nDotV = max(nDotV, 0.02);
  float hidden = mix(2.0 * nDotL * nDotV, nDotL + nDotV, square(point.roughness) + 0.02);
  return 0.5 * nDotL * width * square(halfway) / (square(spread) * hidden + 1e-24);
}

// Diffuse light and highlight from a ball of strength 1.
vec2 ballLight(Point point, vec3 centre, float radius) {
  vec3 offset = centre - point.position;
  float perDistance = inversesqrt(dot(offset, offset) + 2.0 * radius * radius);
  vec2 cosines = vec2(dot(offset, point.normal), dot(offset, point.toEye)) * inversesqrt(dot(offset, offset) + 1e-9);
  return vec2(max(cosines.x, 0.0), specularGgx(point, cosines.x, cosines.y, radius * perDistance)) *
         square(perDistance);
}

// An emitter is a rod. Two points of it give the diffuse light, and the one nearest the mirrored ray gives the
// highlight.
vec2 emittersLight(Point point) {
  vec2 sum = vec2(0.0);
  for (int i = 0; i < EMITTERS; ++i) {
    vec3 bottom = uRoom.emitters[i].bottom;
    vec3 rod = uRoom.emitters[i].top - bottom;
    float radius = uRoom.emitters[i].radius;
    vec3 across = rod - point.mirrored * dot(rod, point.mirrored);
    float nearest = saturate(dot(point.position - bottom, across) / (dot(across, across) + 1e-8));
    // Each stands for half of the rod, so a wall right beside the emitter does not outshine it.
    float spread = 0.45 * length(rod);
    float diffuse =
        0.67 * ballLight(point, bottom + 0.2 * rod, spread).x + 0.43 * ballLight(point, bottom + 0.75 * rod, spread).x;
    float weight = min(0.3 + point.roughness, 1.0) * (1.3 - 0.8 * nearest);  // of the rod that the highlight takes in
    sum += uRoom.emitters[i].strength * vec2(diffuse, weight * ballLight(point, bottom + nearest * rod, radius).y);
  }
  return sum;
}

void addOtherLights(Point point, inout vec3 diffuse, inout vec3 highlights) {
  for (int i = 0; i < LIGHTS; ++i) {
    diffuse += ballLight(point, uRoom.lights[i].centre, uRoom.lights[i].radius).x * uRoom.lights[i].color;
  }
  if (point.roughness > MATT) return;
  for (int i = 0; i < LIGHTS; ++i) {
    highlights += ballLight(point, uRoom.lights[i].centre, uRoom.lights[i].radius).y * uRoom.lights[i].color;
  }
}

// How far the reflection probe holds for a point: near where it was taken, and inside its box.
float probeWeight(Point point) {
  const float MAX_ROUGHNESS = 0.55;
  if (point.roughness >= MAX_ROUGHNESS) return 0.0;
  float outside = largest(max(uRoom.probeMin - point.position, point.position - uRoom.probeMax));
  return uRoom.probeStrength * saturate(1.0 - 20.0 * outside) *
         saturate(2.2 - distance(point.position, uRoom.probeCentre)) *
         saturate(5.0 * (MAX_ROUGHNESS - point.roughness));
}

// Box projection: the probe is taken to lie on its box, so that reflections sit in the right place on a large surface.
void reflections(Point point, out vec3 steady, out vec3 emitterLit) {
  vec3 toWalls = (mix(uRoom.probeMin, uRoom.probeMax, greaterThanEqual(point.mirrored, vec3(0.0))) - point.position) /
                 (point.mirrored + 1e-7);
  float travel = max(-largest(-toWalls), 0.0);
  vec3 direction = point.position + travel * point.mirrored - uRoom.probeCentre;
  float level = log2(1.0 + 150.0 * square(point.roughness) * min(travel / length(direction) + 0.15, 1.0));
  steady = textureLod(uSteadyProbe, direction, level).rgb;
  emitterLit = textureLod(uEmitterLitProbe, direction, level).rgb;
}

// While the camera moves there is nothing to cache, and writing one layer is much cheaper than two.
void writeLight(Point point, vec3 steady, vec3 emitterLit, float coverage) {
  if (DIRECT) {
    writeSteady(steady + emitterLit * emitterColorAt(point.position), coverage);
  } else {
    writeLayers(steady, emitterLit, coverage);
  }
}
