// A model from a file.
#pragma vertex "room/model.vert"
#pragma variant SEE_THROUGH  // draw the pixels that are not opaque, and no others
#include "room/model_material.glsl"
#include "room/shading.glsl"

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
  vec3 bump = (2.0 * readMap(uNormalMap, NORMAL).xyz - 1.0) * vec3(uModel.normalScale, uModel.normalScale, 1.0);
  return normalizeOr(mat3(tangent, sign(frame.w) * cross(normal, tangent), normal) * bump, normal);
}

Baked bakedLight(float side) {
  vec3 place = vVolumePlace + side * uModel.normalOffset * normalizeOr(vMeshNormal, vec3(0.0));
  vec3 uvw = (place + 0.5) / vec3(textureSize(uLightVolume, 0));
  const vec3 LAYER = vec3(0.0, 0.0, 1.0 / 3.0);
  // The model's own occlusion map dims only the light that comes from all round.
  float occlusion = mix(1.0, readMap(uOcclusionMap, OCCLUSION).r, uModel.occlusionStrength);
  vec4 indirect = vec4(vec3(occlusion), 1.0);
  return Baked(textureLod(uLightVolume, uvw, 0.0) * vec4(indirect.rgb, sqrt(occlusion)),
               textureLod(uLightVolume, uvw + LAYER, 0.0) * indirect,
               textureLod(uLightVolume, uvw + 2.0 * LAYER, 0.0) * indirect);
}

void main() {
  Material material = materialHere();
  float side = gl_FrontFacing ? 1.0 : -1.0;
  Point point = surfacePoint(vPosition, side * mappedNormal(), material.roughness);
  Radiance light = shade(point, material.albedo, material.f0, bakedLight(side), NOT_PLANAR);
  if (uModel.unlit) light = Radiance(material.color, vec3(0.0));
  light.steady += uModel.emissive * readMap(uEmissiveMap, EMISSIVE).rgb;

  float reflected = mix(largest(uModel.specular), 1.0, grazingAt(point));
  float hidden = material.coverage * (1.0 - material.transmission * (1.0 - reflected));
  writeLight(point, material.coverage * light.steady, material.coverage * light.emitterLit, hidden);

  // Last of all, since derivatives are undefined once a neighbouring pixel has been discarded.
  if (isOpaque(material) == SEE_THROUGH) discard;
}
