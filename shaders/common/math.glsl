// Small helpers that every shader may use.

const float PI = 3.14159265;
const float FAR = 1e9;

#define saturate(x) clamp(x, 0.0, 1.0)

float square(float x) { return x * x; }
float largest(vec3 v) { return max(v.x, max(v.y, v.z)); }
float luminance(vec3 color) { return dot(color, vec3(0.2126, 0.7152, 0.0722)); }

// Schlick's approximation of the share of light that a surface reflects; `facing` is the share head-on.
float fresnel(float facing, float cosine) {
  float grazing = saturate(1.0 - cosine);
  return facing + (1.0 - facing) * square(square(grazing)) * grazing;
}

// The corner of a quad drawn as a strip of four vertices, from -1 to 1.
#define QUAD_CORNER (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0)

// Spread evenly over all 32 bits in any small patch of pixels: the R2 sequence, by Martin Roberts.
uint ditherBitsAt(ivec2 pixel) { return 3242174889u * uint(pixel.x) + 2447445413u * uint(pixel.y); }
// The same from 0 to 1, which is quicker than converting those bits.
float ditherAt(vec2 pixel) { return fract(dot(pixel, vec2(0.7548777, 0.5698403))); }

vec3 srgbFromLinear(vec3 color) {
  // Past the joint the straight part lies above the curve, and before it below the curve held level.
  return min(12.92 * color, 1.055 * pow(max(color, 0.0031308), vec3(1.0 / 2.4)) - 0.055);
}
