// A Vertex, and its way into the world: what shapes and models weight.
#include "room/lighting.h"

layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec4 aTangent;
layout(location = 3) in vec2 aUv;
layout(location = 4) in vec2 aLightTexel;
layout(location = 5) in vec4 aColor;
layout(location = 6) in vec2 aSecondUv;

out vec3 vPosition;
centroid out vec3 vNormal;
out vec4 vTangent;

void placeVertex(mat4 worldFromMesh, mat3 normalMatrix) {
  vec4 world = worldFromMesh * vec4(aPosition, 1.0);
  vPosition = world.xyz;
  vNormal = normalize(normalMatrix * aNormal);
  vTangent = vec4(normalize(mat3(worldFromMesh) * aTangent.xyz), aTangent.w);
  gl_Position = uRoom.clipFromWorld * world;
  gl_ClipDistance[0] = dot(uRoom.clipPlane, world);
}
