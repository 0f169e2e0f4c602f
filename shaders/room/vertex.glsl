// A Vertex, and its way into the world: what shapes and models share.

layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec4 aTangent;
layout(location = 3) in vec2 aUv;
layout(location = 4) in vec2 aLightTexel;
layout(location = 5) in vec4 aColor;
layout(location = 6) in vec2 aSecondUv;

uniform mat4 uClipFromWorld;
uniform mat4 uWorldFromMesh;
uniform mat3 uNormalMatrix;
uniform vec4 uKeep;  // a mirror shows only what is in front of this plane

out vec3 vPosition;
centroid out vec3 vNormal;
out vec4 vTangent;

void placeVertex() {
  vec4 world = uWorldFromMesh * vec4(aPosition, 1.0);
  vPosition = world.xyz;
  vNormal = normalize(uNormalMatrix * aNormal);
  vTangent = vec4(normalize(mat3(uWorldFromMesh) * aTangent.xyz), aTangent.w);
  gl_Position = uClipFromWorld * world;
  gl_ClipDistance[0] = dot(uKeep, world);
}
