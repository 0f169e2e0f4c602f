// A light as the lens shows it: a soft point, or a disc with a faint rim that the lens's barrel clips towards the
// corners.
#pragma vertex "outside/light.vert"
#include "common/coverage.glsl"
#include "common/math.glsl"

flat in vec3 vColor;
flat in vec4 vDisc;
flat in vec2 vBarrel;
out vec4 oColor;

void main() {
  const float RIM = 0.35;
  vec2 offset = gl_FragCoord.xy - vDisc.xy;
  float fromCentre = max(length(offset + 0.5 * vBarrel), length(offset - 0.5 * vBarrel));
  float inside = smoothstep(-vDisc.w, vDisc.w, vDisc.z - fromCentre);
  float rim = 1.0 + RIM * (1.0 - vDisc.w / vDisc.z) * (square(square(fromCentre / vDisc.z)) - 1.0 / 3.0);
  oColor = vec4(vColor * inside * rim * visibleCoverage(), 0.0);
}
