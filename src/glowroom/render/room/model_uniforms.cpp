#include "glowroom/render/room/model_uniforms.hpp"

namespace glowroom {
namespace {

void setMaps(const gl::Program& program, const ModelMaterial& material, const RoomAssets& assets) {
  constexpr GLuint kFirstUnit = 8;
  int present = 0;
  std::vector<vec4> rows;
  std::vector<vec2> offsets;
  for (const TextureMap& map : material.maps) {
    const auto index = static_cast<int>(offsets.size());
    present |= map.image ? 1 << index : 0;
    gl::Device::bind(kFirstUnit + index, assets.picture(map.image), assets.sampler(map.sampler));
    for (int axis = 0; axis < 2; ++axis) {
      const vec2 row(map.transform[0][axis], map.transform[1][axis]);
      rows.push_back(map.uvSet == 0 ? vec4(row, 0, 0) : vec4(0, 0, row));
    }
    offsets.emplace_back(map.transform[2]);
  }
  program.set("uMapsPresent", present).set("uMapRows", rows).set("uMapOffsets", offsets);
}

}  // namespace

void setModelUniforms(const gl::Program& program, const Drawable& part, const RoomAssets& assets, const View& view) {
  constexpr float kPointsHigh = 360;  // so that a cloud of points is as dense at any size of picture
  const ModelMaterial& material = *part.modelMaterial;
  const float cutoff = material.alphaMode == AlphaMode::Mask ? material.alphaCutoff : 0;
  program.set("uBaseColor", material.baseColor)
      .set("uMetallic", material.metallic)
      .set("uRoughness", material.roughness)
      .set("uSpecular", material.specular)
      .set("uSpecularGlossiness", material.specularGlossiness ? 1 : 0)
      .set("uEmissive", material.emissive)
      .set("uNormalScale", material.normalScale)
      .set("uOcclusionStrength", material.occlusionStrength)
      .set("uTransmission", material.transmission)
      .set("uAlphaCutoff", material.alphaMode == AlphaMode::Blend ? -1.0F : cutoff)
      .set("uUnlit", material.unlit ? 1 : 0)
      .set("uVolume", vec4(part.lightVolume.origin, 1 / part.lightVolume.cell))
      .set("uNormalOffset", LightVolume::kNormalOffset)
      .set("uPointSize", std::max(ratio(view.size.y, kPointsHigh), 1.0F));
  setMaps(program, material, assets);
  glEnable(GL_PROGRAM_POINT_SIZE);
  if (material.doubleSided) glDisable(GL_CULL_FACE);
}

}  // namespace glowroom
