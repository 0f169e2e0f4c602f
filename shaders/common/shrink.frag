// Averages a block of pixels. Those nearer than a plane get no weight; alpha carries the weight on.
#include "common/math.glsl"

layout(binding = 0) uniform sampler2D uSource;
layout(binding = 1) uniform sampler2D uDepth;
uniform vec2 uTexel;
uniform vec3 uPlane;

out vec4 oColor;

// What is left out still counts a little, so that a patch with nothing else in it has a colour and not 0 / 0.
const float LEAST_WEIGHT = 0.0001;
const float BRIGHTEST = 30000.0;  // half floats overflow at twice this

// The four pixels that meet at `pixel`, or the one whose centre it is.
vec4 fetch(vec2 pixel) {
  vec4 color = textureLod(uSource, pixel * uTexel, 0.0);
#ifndef WEIGHTED
  color = vec4(min(color.rgb, BRIGHTEST), 1.0);
#endif
#ifdef CUTOFF
#ifdef FACTOR_1
  float nearest = textureLod(uDepth, pixel * uTexel, 0.0).r;
#else
  vec4 depths = textureGather(uDepth, pixel * uTexel);
  float nearest = min(min(depths.x, depths.y), min(depths.z, depths.w));
#endif
  if (nearest < saturate(dot(uPlane, vec3(pixel, 1.0)))) color = vec4(0.0, 0.0, 0.0, LEAST_WEIGHT);
#endif
  return color;
}

#if defined(FACTOR_1)
void main() { oColor = fetch(gl_FragCoord.xy); }
#elif defined(WEIGHTED)
// The picture is small by now, so it can afford a tent twice as wide as its block. Unlike a box, that remembers where
// in its block a bright point was, so its halo glides and does not hop.
void main() {
  oColor = vec4(0.0);
#ifdef FACTOR_2
  for (int i = 0; i < 4; ++i) oColor += 0.25 * fetch(2.0 * gl_FragCoord.xy + 1.5 * vec2(i & 1, i >> 1) - 0.75);
#else
  // Eight texels weighted 1, 3, 5, 7, 7, 5, 3, 1, read in pairs.
  const vec4 OFFSETS = vec4(-2.75, -11.0 / 12.0, 11.0 / 12.0, 2.75);
  const vec4 WEIGHTS = vec4(1.0, 3.0, 3.0, 1.0) / 8.0;
  for (int i = 0; i < 16; ++i) {
    oColor += WEIGHTS[i & 3] * WEIGHTS[i >> 2] * fetch(4.0 * gl_FragCoord.xy + vec2(OFFSETS[i & 3], OFFSETS[i >> 2]));
  }
#endif
}
#elif defined(FACTOR_2)
void main() { oColor = fetch(2.0 * gl_FragCoord.xy); }
#else
void main() {
  // Neighbours take their four fetches in mirrored order, so that they read close together.
  vec2 mirror = 1.0 - 2.0 * vec2(ivec2(gl_FragCoord.xy) & 1);
  oColor = vec4(0.0);
  for (int i = 0; i < 4; ++i)
    oColor += 0.25 * fetch(4.0 * gl_FragCoord.xy + mirror * (2.0 * vec2(i & 1, i >> 1) - 1.0));
}
#endif
