// The bottle as a lens and a mirror: where rays cross it, and what they then see of the room.
#include "lamp/trace.glsl"

layout(binding = 4) uniform sampler2D uBackdrop;  // the scene behind the lamp, weighted by alpha
layout(binding = 5) uniform samplerCube uReflections;
uniform bool uHasReflections;
uniform vec3 uAmbient;
uniform mat3 uWorldFromLamp;
uniform mat4 uClipFromLamp;
uniform vec2 uBackdropScale;
uniform vec4 uBackdropRegion;

const float LIQUID_INDEX = 1.34;  // the thin wall hardly bends a ray further
const float GLASS_FACING = 0.045;

struct Crossing {
  vec3 point;
  vec3 normal;
  float gap;  // what is left between the point and the glass
};

// Newton's method from a point just outside. The vessel is convex, so this cannot overshoot.
Crossing crossGlass(vec3 p, vec3 direction, int steps) {
  vec4 field = vesselField(p);
  for (int i = 0; i < steps; ++i) {
    p += direction * max(field.w, 0.0) / max(-dot(field.xyz, direction), 0.08);
    field = vesselField(p);
  }
  return Crossing(p, normalize(field.xyz), field.w);
}

// The flat ends lie against the base and the cap, and bend no ray.
Crossing enterBottle(vec3 outside, vec3 direction, int steps) {
  bool onEnd = outside.y < uHeights.x + 1e-5 || outside.y > uHeights.y - 1e-5;
  if (uEyeInside || onEnd) return Crossing(uEyeInside ? uEye : outside, -direction, -1.0);
  return crossGlass(outside, direction, steps);
}

Ray intoLiquid(Crossing entry, vec3 direction) {
  return Ray(entry.point, refract(direction, entry.normal, 1.0 / LIQUID_INDEX));
}

float liquidAhead(Ray ray) { return clamp(bottleSpan(ray, uHeights.z, 0.0).y, 0.0, uMaxDistance); }

// From below, the liquid's surface is a perfect mirror, so a ray that ends on it goes on downward.
bool mirrorAtSurface(inout Ray ray, float end) {
  bool mirrored = ray.direction.y > 0.0 && pointAt(ray, end).y > uHeights.z - 1e-5;
  if (mirrored) ray = Ray(pointAt(ray, end), ray.direction * vec3(1.0, -1.0, 1.0));
  return mirrored;
}

// How much of a pixel the bottle covers: a ray that meets a cylinder at this angle passes this deep inside its outline.
float bottleCoverage(Crossing entry, vec3 direction, float pixel) {
  float cosine = min(dot(entry.normal, direction), 0.0);
  float depth = 0.5 * length(entry.point.xz) * cosine * cosine / max(dot(direction.xz, direction.xz), 1e-4);
  return saturate((depth - entry.gap) / pixel);
}

vec3 roomToward(vec3 direction, float blurLevel) {
  return uHasReflections ? textureLod(uReflections, uWorldFromLamp * direction, blurLevel).rgb : uAmbient;
}

// What a ray that leaves the bottle sees: the picture already drawn, where that has it, and otherwise the room.
vec3 behindBottle(Ray ray) {
  const float GUESSED_DISTANCE = 0.22;
  vec4 clip = uClipFromLamp * vec4(pointAt(ray, GUESSED_DISTANCE), 1.0);
  vec2 uv = (clip.xy / max(clip.w, 1e-4) * 0.5 + 0.5) * uBackdropScale;
  vec2 inside = min(uv - uBackdropRegion.xy, uBackdropRegion.zw - uv);
  vec4 seen = textureLod(uBackdrop, clamp(uv, uBackdropRegion.xy, uBackdropRegion.zw), 0.0);
  seen *= saturate(1.0 + 12.0 * min(inside.x, inside.y));
  return seen.rgb + (1.0 - seen.a) * roomToward(ray.direction, 1.0);
}
