// The two layers that the still room is cached in.
#include "common/packing.glsl"

layout(location = 0) out vec3 oSteady;  // by every light but the lamps
#ifndef DIRECT
layout(location = 1) out vec3 oLampLit;  // by white lamps
#endif

void writeLayers(vec3 steady, vec3 lampLit) {
  oSteady = dithered(clamp(steady, 0.0, 200.0), 0u);
#ifndef DIRECT
  oLampLit = dithered(clamp(lampLit, 0.0, 200.0), 2u);
#endif
}
