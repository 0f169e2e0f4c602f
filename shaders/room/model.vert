// A vertex of a model.
#include "room/model.h"
#include "room/vertex.glsl"

out vec4 vUvs;  // both sets
centroid out vec4 vColor;
centroid out vec3 vVolumePlace;
centroid out vec3 vMeshNormal;

void main() {
  placeVertex(uModel.worldFromMesh, uModel.normalMatrix);
  vUvs = vec4(aUv, aSecondUv);
  vColor = aColor;
  vVolumePlace = (aPosition - uModel.volumeOrigin) * uModel.volumeInvCell;
  vMeshNormal = aNormal;
  gl_PointSize = uModel.pointSize;
}
