// One part of a model, with its material: see ModelMaterial.
#pragma once
#include "common/interface.h"

SHARED_BEGIN(room)

const int BASE_COLOR = 0, METALLIC_ROUGHNESS = 1, NORMAL = 2, OCCLUSION = 3, EMISSIVE = 4, TRANSMISSION = 5, MAPS = 6;

// A map's coordinates, from the mesh's two sets: u = dot(uRow, both sets) + offset.x.
struct STD140 MapPlacement {
  vec4 uRow;
  vec4 vRow;
  vec2 offset;
  bool32 present;
};

struct STD140 ModelUniforms {
  mat4 worldFromMesh;
  mat3 normalMatrix;
  vec3 volumeOrigin;  // see LightVolume
  float volumeInvCell;
  float normalOffset;
  float pointSize;

  vec4 baseColor;
  vec3 specular;
  float metallic;
  vec3 emissive;
  float roughness;
  float normalScale;
  float occlusionStrength;
  float transmission;
  float alphaCutoff;  // below 0, alpha is coverage
  bool32 specularGlossiness;
  bool32 unlit;
  MapPlacement maps[MAPS];
};

UNIFORM_BLOCK(2, ModelUniforms, uModel);
TEXTURE(1, sampler3D, uLightVolume);  // its layers are stacked along z
TEXTURE(8, sampler2D, uBaseColorMap);
TEXTURE(9, sampler2D, uMetallicRoughnessMap);
TEXTURE(10, sampler2D, uNormalMap);
TEXTURE(11, sampler2D, uOcclusionMap);
TEXTURE(12, sampler2D, uEmissiveMap);
TEXTURE(13, sampler2D, uTransmissionMap);

SHARED_END
