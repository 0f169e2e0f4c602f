#include "glowroom/io/model/gltf_materials.hpp"

namespace glowroom {
namespace {

using tinygltf::Value;

constexpr float kMaxRadiance = 1000;

vec4 vectorIn(const Value& object, const char* key, vec4 rest) {
  std::vector<double> numbers;
  for (const Value& number : memberOf(object, key).Get<Value::Array>()) numbers.push_back(number.GetNumberAsDouble());
  return vectorOf(numbers, rest);
}

float within(double number, float min, float max) { return static_cast<float>(std::clamp<double>(number, min, max)); }

Sampler samplerOf(const tinygltf::Sampler& source) {
  const auto oneOf = [](int value, std::initializer_list<int> others, int usual) {
    return std::ranges::count(others, value) > 0 ? value : usual;
  };
  const auto wrap = [&](int value) { return oneOf(value, {Sampler::kClamp, Sampler::kMirror}, Sampler::kRepeat); };
  return {oneOf(source.magFilter, {TINYGLTF_TEXTURE_FILTER_NEAREST}, Sampler::kLinear),
          oneOf(source.minFilter,
                {TINYGLTF_TEXTURE_FILTER_NEAREST, TINYGLTF_TEXTURE_FILTER_LINEAR,
                 TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_NEAREST, TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_NEAREST,
                 TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_LINEAR},
                Sampler::kTrilinear),
          wrap(source.wrapS), wrap(source.wrapT)};
}

/// KHR_texture_transform: scale, then turn anticlockwise, then move. v runs down.
mat3 transformOf(const Value& transform) {
  const vec2 scale = vectorIn(transform, "scale", vec4(1));
  const auto angle = within(numberOf(transform, "rotation", 0), -1e6F, 1e6F);
  return {scale.x * vec3(std::cos(angle), -std::sin(angle), 0), scale.y * vec3(std::sin(angle), std::cos(angle), 0),
          vec3(vec2(vectorIn(transform, "offset", vec4(0))), 1)};
}

class MaterialReader {
 public:
  MaterialReader(GltfFile& file, ModelFiles& files) : file_(file), files_(files) {}

  GltfMaterial read(const tinygltf::Material& source) {
    ModelMaterial& material = result_.material;
    const Value& older = extensionOf(source.extensions, "KHR_materials_pbrSpecularGlossiness");
    older.IsObject() ? readSpecularGlossiness(older) : readMetallicRoughness(source);
    material.baseColor = glm::clamp(material.baseColor, 0.0F, 1.0F);

    const double strength =
        numberOf(extensionOf(source.extensions, "KHR_materials_emissive_strength"), "emissiveStrength", 1);
    material.unlit = extensionOf(source.extensions, "KHR_materials_unlit").IsObject();
    if (!material.unlit) {
      material.emissive = within(strength, 0, kMaxRadiance) *
                          glm::clamp(vec3(vectorOf(source.emissiveFactor, vec4(0))), 0.0F, kMaxRadiance);
      material.normalScale = within(source.normalTexture.scale, -100, 100);
      material.occlusionStrength = within(source.occlusionTexture.strength, 0, 1);
      setMap(ModelMaterial::Normal, source.normalTexture);
      setMap(ModelMaterial::Emissive, source.emissiveTexture);
      setMap(ModelMaterial::Occlusion, source.occlusionTexture);
    }
    material.alphaMode = source.alphaMode == "BLEND"  ? AlphaMode::Blend
                         : source.alphaMode == "MASK" ? AlphaMode::Mask
                                                      : AlphaMode::Opaque;
    material.alphaCutoff = within(source.alphaCutoff, 0, 2);
    material.doubleSided = source.doubleSided;
    return result_;
  }

 private:
  void readMetallicRoughness(const tinygltf::Material& source) {
    constexpr float kClearRoughness = 0.2F;
    ModelMaterial& material = result_.material;
    const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
    material.baseColor = vectorOf(pbr.baseColorFactor, vec4(1));
    material.metallic = within(pbr.metallicFactor, 0, 1);
    material.roughness = within(pbr.roughnessFactor, 0, 1);
    setMap(ModelMaterial::BaseColor, pbr.baseColorTexture);
    setMap(ModelMaterial::MetallicRoughness, pbr.metallicRoughnessTexture);

    const float ior = within(numberOf(extensionOf(source.extensions, "KHR_materials_ior"), "ior", 1.5), 0, 1000);
    material.specular = vec3(square((ior - 1) / (ior + 1)));
    const Value& glass = extensionOf(source.extensions, "KHR_materials_transmission");
    material.transmission = within(numberOf(glass, "transmissionFactor", 0), 0, 1);
    setMap(ModelMaterial::Transmission, memberOf(glass, "transmissionTexture"));
    if (material.transmission > 0 && material.roughness > kClearRoughness) files_.skip("blur behind rough glass");
  }

  void readSpecularGlossiness(const Value& source) {
    ModelMaterial& material = result_.material;
    material.specularGlossiness = true;
    material.baseColor = vectorIn(source, "diffuseFactor", vec4(1));
    material.specular = glm::clamp(vectorIn(source, "specularFactor", vec4(1)), 0.0F, 1.0F);
    material.roughness = 1 - within(numberOf(source, "glossinessFactor", 1), 0, 1);
    setMap(ModelMaterial::BaseColor, memberOf(source, "diffuseTexture"));
    setMap(ModelMaterial::MetallicRoughness, memberOf(source, "specularGlossinessTexture"));
  }

  template <class TextureInfo>
  void setMap(ModelMaterial::Map map, const TextureInfo& info) {
    setMap(map, info.index, info.texCoord, extensionOf(info.extensions, "KHR_texture_transform"));
  }

  void setMap(ModelMaterial::Map map, const Value& info) {
    setMap(map, indexOf(info, "index"), indexOf(info, "texCoord", 0),
           memberOf(memberOf(info, "extensions"), "KHR_texture_transform"));
  }

  void setMap(ModelMaterial::Map map, int index, int uvSet, const Value& transform) {
    if (index < 0) return;
    const tinygltf::Texture& texture = itemAt(file_.model.textures, index, "texture");
    const int image = indexOf(extensionOf(texture.extensions, "EXT_texture_webp"), "source", texture.source);
    if (image < 0) return files_.skip("textures that name no image we can read");

    std::vector<int>& sets = result_.uvSets;
    uvSet = indexOf(transform, "texCoord", uvSet);
    const auto slot = static_cast<int>(std::ranges::find(sets, uvSet) - sets.begin());
    if (slot == 2) return files_.skip("maps on a third set of texture coordinates");
    if (slot == std::ssize(sets)) sets.push_back(uvSet);

    const PictureUse use = result_.material.holdsColor(map) ? PictureUse::ColorTexture : PictureUse::DataTexture;
    const Sampler sampler =
        texture.sampler < 0 ? Sampler{} : samplerOf(itemAt(file_.model.samplers, texture.sampler, "sampler"));
    result_.material.maps.at(map) = {file_.image(image, use), sampler, slot, transformOf(transform)};
    // Without its map, a glow would cover the whole surface.
    if (map == ModelMaterial::Emissive && !result_.material.maps.at(map).image) result_.material.emissive = vec3(0);
  }

  GltfFile& file_;
  ModelFiles& files_;
  GltfMaterial result_;
};

}  // namespace

GltfMaterial readMaterial(GltfFile& file, int index, ModelFiles& files) {
  return index < 0 ? GltfMaterial{} : MaterialReader(file, files).read(itemAt(file.model.materials, index, "material"));
}

}  // namespace glowroom
