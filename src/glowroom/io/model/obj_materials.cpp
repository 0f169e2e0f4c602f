#include "glowroom/io/model/obj_materials.hpp"

#include "glowroom/core/parallel.hpp"

namespace glowroom {
namespace {

using Picture = std::shared_ptr<const Image>;

vec3 vectorOf(const tinyobj::real_t* three) { return {three[0], three[1], three[2]}; }
std::uint8_t toByte(float value) { return static_cast<std::uint8_t>(std::lround(255 * saturate(value))); }
float greyAt(const Image& image, std::size_t pixel) { return luminance(image.stored(pixel)); }

/// Gives each clear pixel the colour of the nearest that shows, or filtering would fringe a cut-out with what is
/// hidden.
void spreadIntoClear(Image& image) {
  std::vector<bool> colored(image.pixels());
  std::vector<unsigned> queue;
  for (std::size_t i = 0; i < image.pixels(); ++i) {
    colored[i] = image.alpha(i) > 0;
    if (colored[i]) queue.push_back(i);
  }
  for (std::size_t next = 0; next < queue.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows
    const std::size_t from = queue[next];
    for (const std::size_t to : {from - 1, from + 1, from - image.size.x, from + image.size.x}) {
      if (to >= image.pixels() || colored[to]) continue;
      std::copy_n(&image.bytes[4 * from], 3, &image.bytes[4 * to]);
      colored[to] = true;
      queue.push_back(to);
    }
  }
}

/// A copy of `base`, or of white, with one channel taken from another picture: its alpha, or else its grey.
Picture withChannel(const Picture& base, int channel, const Image& source) {
  const bool usable = base && !base->highRange();
  Image image{glm::max(usable ? base->size : ivec2(1), source.size), {}, {}, channel == 3};
  image.bytes.assign(4 * image.pixels(), 255);
  parallelFor(image.pixels(), 65'536, [&](std::size_t i) {
    const vec2 uv = (vec2(i % image.size.x, i / image.size.x) + 0.5F) / vec2(image.size);
    if (usable) std::copy_n(&base->bytes[4 * base->pixelAt(uv)], 3, &image.bytes[4 * i]);
    const std::size_t from = source.pixelAt(uv);
    image.bytes[4 * i + channel] = toByte(source.hasAlpha ? source.alpha(from) : greyAt(source, from));
  });
  if (image.hasAlpha) spreadIntoClear(image);
  return std::make_shared<const Image>(std::move(image));
}

/// The format means `bump` as heights, but Blender and others put a normal map there, which is known by its blue.
Picture asNormalMap(const Picture& picture) {
  const vec4 mean = picture->meanColor();
  if (mean.b > 2 * std::max(mean.r, mean.g)) return picture;
  const ivec2 size = picture->size;
  const float depth = 0.25F * std::sqrt(static_cast<float>(size.x));  // in texels, from black to white; chosen by eye
  Image normals{size, std::vector<std::uint8_t>(4 * picture->pixels(), 255), {}};
  parallelFor(normals.pixels(), 65'536, [&](std::size_t i) {
    const auto height = [&](ivec2 step) {
      const ivec2 place = (ivec2(i % size.x, i / size.x) + step + size) % size;
      return depth * greyAt(*picture, static_cast<std::size_t>(place.y) * size.x + place.x);
    };
    const vec3 normal = glm::normalize(vec3(height({-1, 0}) - height({1, 0}), height({0, 1}) - height({0, -1}), 2));
    for (int axis = 0; axis < 3; ++axis) normals.bytes[4 * i + axis] = toByte(0.5F + 0.5F * normal[axis]);
  });
  return std::make_shared<const Image>(std::move(normals));
}

TextureMap readMap(ModelFiles& files, const std::string& name, const tinyobj::texture_option_t& options,
                   PictureUse use) {
  if (name.empty()) return {};
  TextureMap map{files.texture(name, use, [&] { return files.read(name); })};
  if (options.clamp) map.sampler.wrapS = map.sampler.wrapT = Sampler::kClamp;
  // The options count v from the bottom, and our coordinates from the top.
  const vec3 scale = vectorOf(options.scale);
  const vec3 offset = vectorOf(options.origin_offset);
  map.transform = {{scale.x, 0, 0}, {0, scale.y, 0}, {offset.x, 1 - scale.y - offset.y, 1}};
  return map;
}

/// Returns whether there was anything to merge.
bool merge(TextureMap& into, int channel, const TextureMap& source) {
  if (!source.image) return false;
  const Picture merged = withChannel(into.image, channel, *source.image);
  if (!into.image) into = source;
  into.image = merged;
  return true;
}

}  // namespace

ModelMaterial convertMaterial(const tinyobj::material_t* source, ModelFiles& files) {
  // The format says nothing of which side is the front.
  ModelMaterial material{.baseColor = {0.6F, 0.6F, 0.6F, 1}, .metallic = 0, .roughness = 0.65F, .doubleSided = true};
  if (source == nullptr) return material;
  const auto color = [&](const std::string& name, const auto& options) {
    return readMap(files, name, options, PictureUse::ColorTexture);
  };
  const auto data = [&](const std::string& name, const auto& options) {
    return readMap(files, name, options, PictureUse::DataTexture);
  };
  // Beside a map, exporters write a colour of black or none at all, which the reader turns into this grey.
  const auto factor = [](vec3 stated, const TextureMap& map) {
    return map.image && (stated == vec3(0) || stated == vec3(0.6F)) ? vec3(1) : glm::max(stated, 0.0F);
  };

  auto& maps = material.maps;
  maps[ModelMaterial::BaseColor] = color(source->diffuse_texname, source->diffuse_texopt);
  material.baseColor =
      glm::clamp(vec4(factor(vectorOf(source->diffuse), maps[ModelMaterial::BaseColor]), source->dissolve), 0.0F, 1.0F);
  const bool cutOut = merge(maps[ModelMaterial::BaseColor], 3, data(source->alpha_texname, source->alpha_texopt));
  if (cutOut || source->dissolve < 1) material.alphaMode = AlphaMode::Blend;

  maps[ModelMaterial::Emissive] = color(source->emissive_texname, source->emissive_texopt);
  const bool glowLost = !source->emissive_texname.empty() && !maps[ModelMaterial::Emissive].image;
  if (!glowLost)
    material.emissive = glm::min(factor(vectorOf(source->emission), maps[ModelMaterial::Emissive]), 1000.0F);

  // Blinn and Phong's exponent, as the GGX roughness of the same width (Walter and others, 2007).
  const float fromShininess = std::pow(2 / (std::max(source->shininess, 0.0F) + 2), 0.25F);
  material.roughness = source->roughness > 0 ? saturate(source->roughness) : fromShininess;
  material.metallic = saturate(source->metallic);
  if (merge(maps[ModelMaterial::MetallicRoughness], 1, data(source->roughness_texname, source->roughness_texopt)))
    material.roughness = 1;
  if (merge(maps[ModelMaterial::MetallicRoughness], 2, data(source->metallic_texname, source->metallic_texopt)))
    material.metallic = 1;

  TextureMap& normals = maps[ModelMaterial::Normal];
  normals = data(source->normal_texname, source->normal_texopt);
  const bool hasNormalMap = normals.image != nullptr;
  if (!hasNormalMap) normals = data(source->bump_texname, source->bump_texopt);
  if (!hasNormalMap && normals.image) {
    normals.image = asNormalMap(normals.image);
    material.normalScale = std::clamp(source->bump_texopt.bump_multiplier, -100.0F, 100.0F);
  }

  if (!source->specular_texname.empty() || !source->specular_highlight_texname.empty()) files.skip("specular maps");
  if (!source->displacement_texname.empty()) files.skip("displacement maps");
  if (!source->reflection_texname.empty()) files.skip("reflection maps");
  return material;
}

}  // namespace glowroom
