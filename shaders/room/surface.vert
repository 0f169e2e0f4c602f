// A vertex of a built-in shape.
#include "room/shape.h"
#include "room/vertex.glsl"

out vec2 vUv;
centroid out vec2 vLightUv;
out vec3 vColor;

void main() {
  placeVertex(uShape.worldFromMesh, uShape.normalMatrix);
  vUv = aUv * uShape.invPatternSize + uShape.patternOffset;
  vLightUv = aLightTexel * uShape.invLightmapSize;
  vColor = aColor.rgb;
}
