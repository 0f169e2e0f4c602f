// The accelerated path traces few of the rays. It cuts the picture into tiles of 4 x 4 pixels, and then:
//
//   coarse.frag    traces the ray at each corner;
//   classify.frag  finds the tiles whose corners agree, which can be interpolated;
//   refine.frag    traces every ray of the other tiles, which hold an edge of the wax;
//   physical.frag or classic.frag shades each pixel, as the plain path's last step does.
//
// This file holds what they store for each other.
#include "lamp/accelerated/grid.glsl"
#include "lamp/classic.glsl"
#include "lamp/wax_light.glsl"

// What a ray can leave out, going by the rays round it.
struct SkipInterval {
  float start;  // it meets no wax before here; INTERPOLATE if it need not be traced at all
  Span empty;   // nor in this stretch
};

const float INTERPOLATE = -1.0;

vec3 packSkip(SkipInterval skip) { return vec3(skip.start, skip.empty.start, skip.empty.end); }
SkipInterval unpackSkip(vec3 texel) { return SkipInterval(texel.x, Span(texel.y, texel.z)); }

// Each look packs its wax into four numbers that can be interpolated. This is no wax, in both.
const vec4 PACKED_NO_WAX = vec4(0.0, 0.0, 0.0, -1.0);

// The physical look: the radiance, and then the distance to a hit or, for a miss, the coverage less 1.
vec4 packWaxLayer(WaxLayer wax) { return vec4(wax.radiance, wax.distance < FAR ? wax.distance : wax.coverage - 1.0); }
WaxLayer unpackWaxLayer(vec4 texel) {
  return WaxLayer(texel.rgb, min(texel.w + 1.0, 1.0), texel.w >= 0.0 ? texel.w : FAR);
}

// The classic look: the part of the normal that lies across the ray, which on a sphere is linear over the picture, and
// then the height of the hit.
vec3 acrossRay(Ray ray, vec3 v) { return v - dot(v, ray.direction) * ray.direction; }
vec4 packClassicWax(Ray ray, Hit hit) {
  return hit.found ? vec4(acrossRay(ray, hit.normal), pointAt(ray, hit.distance).y) : PACKED_NO_WAX;
}
ClassicWax unpackClassicWax(vec4 texel) {
  return ClassicWax(texel.w > 0.0, texel.w, sqrt(saturate(1.0 - dot(texel.xyz, texel.xyz))));
}

// It starts near the bottle, so that floats keep their precision however far off the eye is.
Ray rayThrough(vec2 pixel) {
  vec3 direction = normalize(uGrid.rayFromPixel * vec3(pixel, 1.0));
  return Ray(uLamp.camera.eye + uLamp.camera.gapToBottle * direction, direction);
}

// A pixel's packed wax, once the first three passes have run.
vec4 resolvedWax(vec2 pixel) {
  ivec2 place = ivec2(pixel) - uGrid.firstPixel;
  bool traced = unpackSkip(texelFetch(uTileSkips, ivec2(uvec2(place) / uint(TILE)), 0).xyz).start != INTERPOLATE;
  if (traced) return texelFetch(uRefinedWax, place, 0);
  return textureLod(uCornerWax, pixel * uGrid.cornerUvScale + uGrid.cornerUvOffset, 0.0);
}
