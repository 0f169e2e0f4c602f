// A model's material at one pixel, as section 3.9 of the glTF 2.0 specification defines it. See ModelMaterial.
#include "common/math.glsl"

const int BASE_COLOR = 0, FINISH = 1, NORMAL = 2, OCCLUSION = 3, EMISSIVE = 4, TRANSMISSION = 5, MAPS = 6;

layout(binding = 8) uniform sampler2D uMaps[MAPS];
uniform int uMapsPresent;         // a bit for each
uniform vec4 uMapRows[2 * MAPS];  // two each, which give u and v from the two sets of coordinates
uniform vec2 uMapOffsets[MAPS];

uniform vec4 uBaseColor;
uniform float uMetallic;
uniform float uRoughness;
uniform vec3 uSpecular;
uniform bool uSpecularGlossiness;
uniform vec3 uEmissive;
uniform float uNormalScale;
uniform float uOcclusionStrength;
uniform float uTransmission;
uniform float uAlphaCutoff;  // below 0, alpha is coverage

in vec4 vUvs;
centroid in vec4 vColor;

bool hasMap(int map) { return (uMapsPresent & 1 << map) != 0; }
vec2 uvOf(int map) { return vec2(dot(uMapRows[2 * map], vUvs), dot(uMapRows[2 * map + 1], vUvs)) + uMapOffsets[map]; }
// A macro, since some drivers take only a constant to pick a sampler.
#define MAP(map) (hasMap(map) ? texture(uMaps[map], uvOf(map)) : vec4(1.0))

struct Material {
  vec3 color;
  vec3 albedo;  // what it scatters
  vec3 f0;      // what it reflects head-on
  float roughness;
  float coverage;      // the share of the pixel that the surface is in
  float transmission;  // the share of the light that passes through it there, tinted by its colour
};

Material materialHere() {
  vec4 base = uBaseColor * vColor * MAP(BASE_COLOR);
  vec4 finish = MAP(FINISH);
  float coverage = uAlphaCutoff < 0.0 ? saturate(base.a) : step(uAlphaCutoff, max(base.a, 0.0));
  if (uSpecularGlossiness) {
    vec3 f0 = uSpecular * finish.rgb;
    return Material(base.rgb, base.rgb * (1.0 - largest(f0)), f0, 1.0 - (1.0 - uRoughness) * finish.a, coverage, 0.0);
  }
  float metallic = uMetallic * finish.b;
  float roughness = uRoughness * finish.g;
  // An approximation: rough glass should blur what lies behind it, and instead turns milky.
  float transmission =
      uTransmission * MAP(TRANSMISSION).r * (1.0 - metallic) * (1.0 - 0.7 * smoothstep(0.2, 0.9, roughness));
  return Material(base.rgb, base.rgb * (1.0 - metallic - transmission), mix(uSpecular, base.rgb, metallic), roughness,
                  coverage, transmission);
}

// The share of what lies behind that shows, before any tint or reflection.
float clearness(Material material) { return 1.0 - material.coverage * (1.0 - material.transmission); }

// What is opaque is drawn with the room, where it writes depth. Only the rest is blended over it, after the effects.
bool isOpaque(Material material) { return clearness(material) < 1.0 / 255.0; }
