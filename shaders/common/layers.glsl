// The two layers that the still room is cached in.
#include "common/packing.glsl"

layout(location = 0) out vec4 oSteady;  // by every light but the lamps
#ifndef DIRECT
layout(location = 1) out vec4 oLampLit;  // by white lamps
#endif

// `coverage` is how much of what lies behind is hidden, for a pass that blends.
void writeLayers(vec3 steady, vec3 lampLit, float coverage) {
  oSteady = vec4(dithered(clamp(steady, 0.0, 200.0), 0u), coverage);
#ifndef DIRECT
  oLampLit = vec4(dithered(clamp(lampLit, 0.0, 200.0), 2u), coverage);
#endif
}

void writeLayers(vec3 steady, vec3 lampLit) { writeLayers(steady, lampLit, 1.0); }
