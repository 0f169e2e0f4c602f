#include "room/vertex.glsl"

uniform vec3 uPatternPlace;  // offset, scale
uniform vec2 uPerLightTexel;

out vec2 vUv;
centroid out vec2 vLightUv;
out vec3 vColor;

void main() {
  placeVertex();
  vUv = aUv * uPatternPlace.z + uPatternPlace.xy;
  vLightUv = aLightTexel * uPerLightTexel;
  vColor = aColor.rgb;
}
