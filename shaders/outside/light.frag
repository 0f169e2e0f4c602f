// A point of light, as a Gaussian spot.
#pragma vertex "outside/light.vert"

flat in vec3 vColor;
flat in vec3 vSpot;

layout(location = 0) out vec4 oColor;
layout(location = 1) out vec4 oEmitterLit;

void main() {
  const float AT_EDGE = exp(-4.0);
  vec2 offset = (gl_FragCoord.xy - vSpot.xy) * vSpot.z;
  oColor = vec4(vColor * max(exp(-dot(offset, offset)) - AT_EDGE, 0.0), 0.0);
  oEmitterLit = vec4(0.0);
}
