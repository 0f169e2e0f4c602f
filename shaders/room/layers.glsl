// The two layers that the still room is cached in.
#include "common/packing.glsl"

layout(location = 0) out vec4 oSteady;      // by every light but the emitters
layout(location = 1) out vec4 oEmitterLit;  // by white emitters

const float MAX_RADIANCE = 200.0;  // anything brighter would defeat the anti-aliasing

// `coverage` is how much of what lies behind is hidden, for a pass that blends.
void writeSteady(vec3 steady, float coverage) {
  oSteady = vec4(dithered(clamp(steady, 0.0, MAX_RADIANCE), DITHER_STEADY), coverage);
}

void writeLayers(vec3 steady, vec3 emitterLit, float coverage) {
  writeSteady(steady, coverage);
  oEmitterLit = vec4(dithered(clamp(emitterLit, 0.0, MAX_RADIANCE), DITHER_EMITTER_LIT), coverage);
}
