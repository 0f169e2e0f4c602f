// How much steam there is at a point of the pane, as "Steam shader effect" has it. Both looks start from this.
#include "common/math.glsl"

layout(binding = 0) uniform sampler2D uGradient;  // G, with its noise
layout(binding = 1) uniform sampler2D uWipedAt;
uniform vec2 uPaneSize;
uniform float uGrowth;     // t
uniform float uPerRange;   // 1 / r
uniform float uClock;      // gains 1 in the time that a wipe takes to steam up again
uniform vec4 uBreaths[4];  // centre and radius
uniform int uBreathCount;

float gradientAt(vec2 uv) { return textureLod(uGradient, uv, 0.0).r; }
float maskAt(vec2 uv) { return saturate(uClock - textureLod(uWipedAt, uv, 0.0).r); }
float grownAt(float gradient) { return saturate((uGrowth - gradient) * uPerRange); }

// `raggedness`, from 0 to 1, moves the edge of a patch of breath in and out.
float breathAt(vec2 point, float raggedness) {
  const float EDGE = 0.035;
  float breath = 0.0;
  for (int i = 0; i < uBreathCount; ++i) {
    float inside = uBreaths[i].z - distance(point, uBreaths[i].xy) * (0.85 + 0.3 * raggedness);
    breath = max(breath, smoothstep(0.0, EDGE, inside));
  }
  return breath;
}

float steamAt(vec2 uv) {
#ifdef FULLY_GROWN
  return maskAt(uv);  // s is 1 everywhere
#else
  return min(maskAt(uv), max(grownAt(gradientAt(uv)), breathAt((uv - 0.5) * uPaneSize, 0.5)));
#endif
}
