#include "room/vertex.glsl"

uniform vec4 uVolume;  // the LightVolume's origin, and its cells to a unit of the mesh
uniform float uPointSize;

out vec4 vUvs;  // both sets
centroid out vec4 vColor;
centroid out vec3 vVolumePlace;
centroid out vec3 vMeshNormal;

void main() {
  placeVertex();
  vUvs = vec4(aUv, aSecondUv);
  vColor = aColor;
  vVolumePlace = (aPosition - uVolume.xyz) * uVolume.w;
  vMeshNormal = aNormal;
  gl_PointSize = uPointSize;
}
