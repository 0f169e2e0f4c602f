// The two layers that the still room is cached in.
#include "common/math.glsl"

layout(location = 0) out vec3 oSteady;   // by every light but the lamps
layout(location = 1) out vec3 oLampLit;  // by white lamps

// The layers keep only 6, 6 and 5 bits of each colour, so smooth slopes need dither not to band.
void writeLayers(vec3 steady, vec3 lampLit) {
  vec3 dither = 1.0 + vec3(1.0, 1.0, 2.0) / 64.0 * (ditherAt(gl_FragCoord.xy) - 0.15);
  oSteady = clamp(steady, 0.0, 200.0) * dither;
  oLampLit = clamp(lampLit, 0.0, 200.0) * dither;
}
