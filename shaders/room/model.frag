// A model from a file: its opaque pixels or, with SEE_THROUGH, the others.
#include "room/model_material.glsl"
#include "room/shading.glsl"

layout(binding = 1) uniform sampler3D uBaked;  // see LightVolume; its layers are stacked along z
uniform float uNormalOffset;
uniform bool uUnlit;

in vec3 vPosition;
centroid in vec3 vNormal;
in vec4 vTangent;
centroid in vec3 vVolumePlace;
centroid in vec3 vMeshNormal;

vec3 normalizeOr(vec3 v, vec3 fallback) { return dot(v, v) > 1e-30 ? normalize(v) : fallback; }

// For a model that gives no tangents: the way that u grows, and on which side of that the map's top lies.
vec4 tangentFromSlopes(vec3 normal, vec2 uv) {
  mat2x3 position = mat2x3(dFdx(vPosition), dFdy(vPosition));
  vec2 across = dFdx(uv), up = dFdy(uv);
  float flipped = sign(across.x * up.y - across.y * up.x);
  vec3 alongU = normalizeOr(position * vec2(up.y, -across.y), vec3(0.0)) * flipped;
  vec3 alongV = normalizeOr(position * vec2(-up.x, across.x), vec3(0.0)) * flipped;
  return vec4(alongU, dot(cross(normal, alongU), alongV) > 0.0 ? -1.0 : 1.0);
}

vec3 mappedNormal() {
  vec3 normal = normalizeOr(vNormal, vec3(0.0, 1.0, 0.0));
  if (!hasMap(NORMAL)) return normal;
  vec4 derived = tangentFromSlopes(normal, uvOf(NORMAL));
  vec4 frame = vTangent.w == 0.0 ? derived : vTangent;
  vec3 tangent = normalizeOr(frame.xyz - normal * dot(normal, frame.xyz), vec3(0.0));
  vec3 bump = (2.0 * MAP(NORMAL).xyz - 1.0) * vec3(uNormalScale, uNormalScale, 1.0);
  return normalizeOr(mat3(tangent, sign(frame.w) * cross(normal, tangent), normal) * bump, normal);
}

Baked bakedLight(float side) {
  vec3 place = vVolumePlace + side * uNormalOffset * normalizeOr(vMeshNormal, vec3(0.0));
  vec3 uvw = (place + 0.5) / vec3(textureSize(uBaked, 0));
  const vec3 LAYER = vec3(0.0, 0.0, 1.0 / 3.0);
  // The model's own occlusion map dims only the light that comes from all round.
  float occlusion = mix(1.0, MAP(OCCLUSION).r, uOcclusionStrength);
  vec4 indirect = vec4(vec3(occlusion), 1.0);
  return Baked(textureLod(uBaked, uvw, 0.0) * vec4(indirect.rgb, sqrt(occlusion)),
               textureLod(uBaked, uvw + LAYER, 0.0) * indirect, textureLod(uBaked, uvw + 2.0 * LAYER, 0.0) * indirect);
}

void main() {
  Material material = materialHere();
  float side = gl_FrontFacing ? 1.0 : -1.0;
  Point point = pointAt(vPosition, side * mappedNormal(), material.roughness);
  Radiance light = shade(point, material.albedo, material.f0, bakedLight(side));
  if (uUnlit) light = Radiance(material.color, vec3(0.0));
  light.steady += uEmissive * MAP(EMISSIVE).rgb;

  float reflected = mix(largest(uSpecular), 1.0, grazingAt(point));
  float hidden = material.coverage * (1.0 - material.transmission * (1.0 - reflected));
  writeLight(point, material.coverage * light.steady, material.coverage * light.lampLit, hidden);

  // Last of all, since derivatives are undefined once a neighbouring pixel has been discarded.
#ifdef SEE_THROUGH
  if (isOpaque(material)) discard;
#else
  if (!isOpaque(material)) discard;
#endif
}
