#include "glowroom/render/room/model_uniforms.hpp"

#include "room/model.h"

namespace glowroom {
namespace {

using namespace glsl::room;

/// In the order of ModelMaterial::Map.
constexpr std::array kMapUnits{uBaseColorMap, uMetallicRoughnessMap, uNormalMap,
                               uOcclusionMap, uEmissiveMap,          uTransmissionMap};
static_assert(MAPS == ModelMaterial::MapCount && BASE_COLOR == ModelMaterial::BaseColor &&
              METALLIC_ROUGHNESS == ModelMaterial::MetallicRoughness && NORMAL == ModelMaterial::Normal &&
              OCCLUSION == ModelMaterial::Occlusion && EMISSIVE == ModelMaterial::Emissive &&
              TRANSMISSION == ModelMaterial::Transmission);

MapPlacement placementOf(const TextureMap& map) {
  const auto row = [&](int axis) {
    const vec2 ofSet(map.transform[0][axis], map.transform[1][axis]);
    return map.uvSet == 0 ? vec4(ofSet, 0, 0) : vec4(0, 0, ofSet);
  };
  return {.uRow = row(0), .vRow = row(1), .offset = map.transform[2], .present = map.image != nullptr};
}

}  // namespace

void bindModel(gl::Device& device, const Drawable& part, const RoomAssets& assets, const View& view) {
  constexpr float kPointsHigh = 360;  // so that a cloud of points is as dense at any size of picture
  const ModelMaterial& material = *part.modelMaterial;
  const float cutoff = material.alphaMode == AlphaMode::Mask ? material.alphaCutoff : 0;
  ModelUniforms uniforms{.worldFromMesh = part.worldFromMesh,
                         .normalMatrix = normalMatrixOf(part.worldFromMesh),
                         .volumeOrigin = part.lightVolume.origin,
                         .volumeInvCell = 1 / part.lightVolume.cell,
                         .normalOffset = LightVolume::kNormalOffset,
                         .pointSize = std::max(ratio(view.size.y, kPointsHigh), 1.0F),
                         .baseColor = material.baseColor,
                         .specular = material.specular,
                         .metallic = material.metallic,
                         .emissive = material.emissive,
                         .roughness = material.roughness,
                         .normalScale = material.normalScale,
                         .occlusionStrength = material.occlusionStrength,
                         .transmission = material.transmission,
                         .alphaCutoff = material.alphaMode == AlphaMode::Blend ? -1.0F : cutoff,
                         .specularGlossiness = material.specularGlossiness,
                         .unlit = material.unlit,
                         .maps = {}};
  glsl::fill(uniforms.maps, material.maps, placementOf);
  device.set(uModel, uniforms);

  device.bind(uLightVolume, assets.lightmap(part), gl::Sampling::Linear);
  for (std::size_t i = 0; i < kMapUnits.size(); ++i) {
    const TextureMap& map = material.maps.at(i);
    gl::Device::bind(kMapUnits.at(i), assets.picture(map.image), assets.sampler(map.sampler));
  }
  gl::cullBackFaces(view.mirrored());
  if (material.doubleSided) glDisable(GL_CULL_FACE);
  glEnable(GL_PROGRAM_POINT_SIZE);
}

}  // namespace glowroom
