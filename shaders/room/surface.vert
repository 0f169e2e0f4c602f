layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec4 aTangent;
layout(location = 3) in vec2 aUv;
layout(location = 4) in vec2 aLightTexel;
layout(location = 5) in vec3 aColor;

uniform mat4 uClipFromWorld;
uniform mat4 uWorldFromMesh;
uniform mat3 uNormalMatrix;
uniform vec4 uKeep;          // a mirror shows only what is in front of this plane
uniform vec3 uPatternPlace;  // offset, scale
uniform vec2 uPerLightTexel;

out vec3 vPosition;
centroid out vec3 vNormal;
out vec4 vTangent;
out vec2 vUv;
centroid out vec2 vLightUv;
out vec3 vColor;

void main() {
  vec4 world = uWorldFromMesh * vec4(aPosition, 1.0);
  vPosition = world.xyz;
  vNormal = normalize(uNormalMatrix * aNormal);
  vTangent = vec4(normalize(mat3(uWorldFromMesh) * aTangent.xyz), aTangent.w);
  vUv = aUv * uPatternPlace.z + uPatternPlace.xy;
  vLightUv = aLightTexel * uPerLightTexel;
  vColor = aColor;
  gl_Position = uClipFromWorld * world;
  gl_ClipDistance[0] = dot(uKeep, world);
}
