// Light on a surface of the room, before shadows. Colours are scaled so that white paper reflects what falls on it.
#include "common/layers.glsl"
#include "room/lamp_color.glsl"

layout(binding = 2) uniform samplerCube uSteadyReflections;
layout(binding = 3) uniform samplerCube uLampLitReflections;
uniform vec4 uReflectionCentre;  // w is 0 while the reflections themselves are being drawn
uniform vec3 uReflectionLow;
uniform vec3 uReflectionHigh;

uniform vec3 uEye;
uniform vec4 uLamps[2 * LAMPS + 1];    // two each: bottom and radius, top and strength
uniform vec4 uLights[2 * LIGHTS + 1];  // two each: centre and radius, colour

struct Point {
  vec3 position;
  vec3 normal;
  vec3 toEye;
  vec3 mirrored;  // the eye's ray after reflection
  float roughness;
};

// The GGX highlight of a ball, without Fresnel's factor. The ball's size widens it, as roughness does.
float highlight(Point point, float cosLight, float cosBetween, float angularRadius) {
  float width = square(square(point.roughness) + 0.5 * angularRadius);
  float cosEye = dot(point.normal, point.toEye);
  // The halfway vector is the sum of the two directions, and is left at this length squared.
  float halfway = 2.000002 + 2.0 * cosBetween;
  float spread = square(cosLight + cosEye) * (width - 1.0) + 1.0001 * halfway;
  cosLight = max(cosLight, 0.0);
  cosEye = max(cosEye, 0.02);
  float hidden = mix(2.0 * cosLight * cosEye, cosLight + cosEye, square(point.roughness) + 0.02);
  return 0.5 * cosLight * width * square(halfway) / (square(spread) * hidden + 1e-24);
}

// Diffuse light and highlight from a ball of strength 1.
vec2 ballLight(Point point, vec3 centre, float radius) {
  vec3 offset = centre - point.position;
  float perDistance = inversesqrt(dot(offset, offset) + 2.0 * radius * radius);
  vec2 cosines = vec2(dot(offset, point.normal), dot(offset, point.toEye)) * inversesqrt(dot(offset, offset) + 1e-9);
  return vec2(max(cosines.x, 0.0), highlight(point, cosines.x, cosines.y, radius * perDistance)) * square(perDistance);
}

// A lamp is a rod. Two points of it give the diffuse light, and the one nearest the mirrored ray gives the highlight.
vec2 lampsLight(Point point) {
  vec2 sum = vec2(0.0);
  for (int i = 0; i < LAMPS; ++i) {
    vec3 bottom = uLamps[2 * i].xyz;
    vec3 rod = uLamps[2 * i + 1].xyz - bottom;
    float radius = uLamps[2 * i].w;
    vec3 across = rod - point.mirrored * dot(rod, point.mirrored);
    float nearest = saturate(dot(point.position - bottom, across) / (dot(across, across) + 1e-8));
    // Each stands for half of the rod, so a wall right beside the lamp does not outshine the wax.
    float spread = 0.45 * length(rod);
    float diffuse =
        0.67 * ballLight(point, bottom + 0.2 * rod, spread).x + 0.43 * ballLight(point, bottom + 0.75 * rod, spread).x;
    float share = min(0.3 + point.roughness, 1.0) * (1.3 - 0.8 * nearest);  // of the rod that the highlight takes in
    sum += uLamps[2 * i + 1].w * vec2(diffuse, share * ballLight(point, bottom + nearest * rod, radius).y);
  }
  return sum;
}

void addOtherLights(Point point, inout vec3 diffuse, inout vec3 highlights) {
  for (int i = 0; i < LIGHTS; ++i) {
    vec2 light = ballLight(point, uLights[2 * i].xyz, uLights[2 * i].w);
    diffuse += light.x * uLights[2 * i + 1].rgb;
    highlights += light.y * uLights[2 * i + 1].rgb;
  }
}

// How far the captured reflections hold for a point: near where they were taken, and inside their box.
float reflectionTrust(Point point) {
  const float ROUGHEST = 0.62;
  if (point.roughness >= ROUGHEST) return 0.0;
  float outside = largest(max(uReflectionLow - point.position, point.position - uReflectionHigh));
  return uReflectionCentre.w * saturate(1.0 - 20.0 * outside) *
         saturate(2.2 - distance(point.position, uReflectionCentre.xyz)) * saturate(5.0 * (ROUGHEST - point.roughness));
}

// The captured room is taken to lie on its box, so that reflections sit in the right place on a large surface.
void reflections(Point point, out vec3 steady, out vec3 lampLit) {
  vec3 toWalls = (mix(uReflectionLow, uReflectionHigh, greaterThanEqual(point.mirrored, vec3(0.0))) - point.position) /
                 (point.mirrored + 1e-7);
  float travel = max(-largest(-toWalls), 0.0);
  vec3 direction = point.position + travel * point.mirrored - uReflectionCentre.xyz;
  float level = log2(1.0 + 150.0 * square(point.roughness) * min(travel / length(direction) + 0.15, 1.0));
  steady = textureLod(uSteadyReflections, direction, level).rgb;
  lampLit = textureLod(uLampLitReflections, direction, level).rgb;
}

// While the camera moves there is nothing to cache, and writing one layer is much cheaper than two.
void writeLight(Point point, vec3 steady, vec3 lampLit, float coverage) {
#ifdef DIRECT
  steady += lampLit * lampColorAt(point.position);
#endif
  writeLayers(steady, lampLit, coverage);
}
