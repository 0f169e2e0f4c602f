// A model's material at one pixel, as section 3.9 of the glTF 2.0 specification defines it. See ModelMaterial.
#include "common/math.glsl"
#include "room/model.h"

in vec4 vUvs;
centroid in vec4 vColor;

bool hasMap(int map) { return uModel.maps[map].present; }

vec2 uvOf(int map) {
  return vec2(dot(uModel.maps[map].uRow, vUvs), dot(uModel.maps[map].vRow, vUvs)) + uModel.maps[map].offset;
}

vec4 readMap(sampler2D texels, int map) { return hasMap(map) ? texture(texels, uvOf(map)) : vec4(1.0); }

struct Material {
  vec3 color;
  vec3 albedo;  // what it scatters
  vec3 f0;      // what it reflects head-on
  float roughness;
  float coverage;      // the fraction of the pixel that the surface is in
  float transmission;  // the fraction of the light that passes through it there, tinted by its colour
};

Material materialHere() {
  vec4 base = uModel.baseColor * vColor * readMap(uBaseColorMap, BASE_COLOR);
  vec4 factors = readMap(uMetallicRoughnessMap, METALLIC_ROUGHNESS);
  float coverage = uModel.alphaCutoff < 0.0 ? saturate(base.a) : step(uModel.alphaCutoff, max(base.a, 0.0));
  if (uModel.specularGlossiness) {
    vec3 f0 = uModel.specular * factors.rgb;
    return Material(base.rgb, base.rgb * (1.0 - largest(f0)), f0, 1.0 - (1.0 - uModel.roughness) * factors.a, coverage,
                    0.0);
  }
  float metallic = uModel.metallic * factors.b;
  float roughness = uModel.roughness * factors.g;
  // An approximation: rough glass should blur what lies behind it, and instead turns milky.
  float transmission = uModel.transmission * readMap(uTransmissionMap, TRANSMISSION).r * (1.0 - metallic) *
                       (1.0 - 0.7 * smoothstep(0.2, 0.9, roughness));
  return Material(base.rgb, base.rgb * (1.0 - metallic - transmission), mix(uModel.specular, base.rgb, metallic),
                  roughness, coverage, transmission);
}

// The fraction of what lies behind that shows, before any tint or reflection.
float clearness(Material material) { return 1.0 - material.coverage * (1.0 - material.transmission); }

// What is opaque is drawn with the room, where it writes depth. Only the rest is blended over it, after the effects.
bool isOpaque(Material material) { return clearness(material) < 1.0 / 255.0; }
