// Averages a block of pixels. Those nearer than a plane get no weight; alpha carries the weight on.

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
  if (nearest < min(dot(uPlane, vec3(pixel, 1.0)), 1.0)) color = vec4(0.0, 0.0, 0.0, LEAST_WEIGHT);
#endif
  return color;
}

void main() {
#if defined(FACTOR_1)
  oColor = fetch(gl_FragCoord.xy);
#elif defined(FACTOR_2)
  oColor = fetch(2.0 * gl_FragCoord.xy);
#else
  vec2 centre = 4.0 * gl_FragCoord.xy;
  oColor = 0.25 * (fetch(centre + vec2(-1, -1)) + fetch(centre + vec2(1, -1)) + fetch(centre + vec2(-1, 1)) +
                   fetch(centre + vec2(1, 1)));
#endif
}
