// Small helpers that every shader may use.
#pragma pure

const float PI = 3.14159265;
const float FAR = 1e9;  // a distance that stands for "never"

#define saturate(x) clamp(x, 0.0, 1.0)

float square(float x) { return x * x; }
float largest(vec3 v) { return max(v.x, max(v.y, v.z)); }

// With the weights of Rec. 709, whose primaries sRGB shares.
float luminance(vec3 color) { return dot(color, vec3(0.2126, 0.7152, 0.0722)); }

// 1 at x = 0, and 1 / e at x = 1 or -1.
float bell(float x) { return exp(-x * x); }

struct Ray {
  vec3 origin;
  vec3 direction;
};

vec3 pointAt(Ray ray, float distance) { return ray.origin + distance * ray.direction; }

// The fraction of light that a surface reflects, where f0 is the fraction head-on. An approximation, from Schlick,
// "An Inexpensive BRDF Model for Physically-based Rendering" (1994).
float fresnelSchlick(float f0, float nDotV) {
  float grazing = saturate(1.0 - nDotV);
  return f0 + (1.0 - f0) * square(square(grazing)) * grazing;
}

// Mixed in linear light, a sliver of something far brighter than white would fill its pixel, and the edge would be
// jagged. This is the coverage that looks right after a tone curve: see Karis, "High Quality Temporal Supersampling"
// (2014).
float coverageAfterCurve(float coverage, vec3 color) { return coverage / (1.0 + (1.0 - coverage) * largest(color)); }

// Where a point of clip space is in the picture, from 0 to 1. A point behind the eye lands far outside.
vec2 screenUv(vec4 clip) { return clip.xy / max(clip.w, 1e-4) * 0.5 + 0.5; }

// The corner of a quad that is drawn as a strip of four vertices, from -1 to 1.
vec2 quadCorner(int vertex) { return vec2(vertex & 1, vertex >> 1) * 2.0 - 1.0; }

// Spread evenly over all 32 bits in any small patch of pixels: the R2 sequence, by Martin Roberts.
uint ditherBitsAt(ivec2 pixel) { return 3242174889u * uint(pixel.x) + 2447445413u * uint(pixel.y); }
// The same from 0 to 1, which is quicker than converting those bits.
float ditherAt(vec2 pixel) { return fract(dot(pixel, vec2(0.7548777, 0.5698403))); }

// The transfer function of IEC 61966-2-1.
vec3 srgbFromLinear(vec3 color) {
  // Past the joint the straight part lies above the curve, and before it below the curve held level.
  return min(12.92 * color, 1.055 * pow(max(color, 0.0031308), vec3(1.0 / 2.4)) - 0.055);
}
