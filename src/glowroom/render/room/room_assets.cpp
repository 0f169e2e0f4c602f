#include "glowroom/render/room/room_assets.hpp"

namespace glowroom {
namespace {

gl::TextureShape shapeLight(ivec2 size) {
  return {.size = size, .target = GL_TEXTURE_2D_ARRAY, .layers = Lightmap::kLayers};
}

gl::TextureShape modelLight(ivec3 size) {
  return {.size = size, .target = GL_TEXTURE_3D, .layers = Lightmap::kLayers * size.z};
}

gl::TextureShape lightShape(const Drawable& drawable) {
  return drawable.modelMaterial ? modelLight(drawable.lightVolume.size) : shapeLight(drawable.lightSize());
}

/// Enough for about one to a pixel where the saved views come closest.
int texelsAcross(Pattern pattern) {
  switch (pattern) {
    case Pattern::Wood: return 1536;
    case Pattern::Writing: return 768;
    case Pattern::Plain:
    case Pattern::Weave:
    case Pattern::Brushed:
    case Pattern::Veins:
    case Pattern::Speckle: return 256;
    default: return 512;
  }
}

/// Moves the entry for `key` from `old` to `next`, or makes it from `arguments`.
template <class Map, class... Arguments>
void keep(Map& old, Map& next, const typename Map::key_type& key, const Arguments&... arguments) {
  if (auto entry = old.extract(key)) next.insert(std::move(entry));
  next.try_emplace(key, arguments...);
}

}  // namespace

RoomAssets::RoomAssets(gl::Device& device)
    : device_(device),
      unbakedShape_("light not yet baked", shapeLight(ivec2(1))),
      unbakedModel_("light not yet baked", modelLight(ivec3(1))) {
  for (const gl::Texture* unbaked : {&unbakedShape_, &unbakedModel_}) unbaked->clear({0.03F, 0.03F, 0.03F, 0.8F});
}

void RoomAssets::update(const RenderScene& renderScene, const std::shared_ptr<const Lightmap>& light) {
  if (std::exchange(patternsRevision_, device_.shaders.revision()) != device_.shaders.revision()) patterns_.clear();
  makePattern(Pattern::Plain);
  auto old = std::exchange(meshes_, {});
  for (const Drawable& drawable : renderScene.drawables) {
    keep(old, meshes_, drawable.mesh, drawable.mesh->mesh());
    makePattern(drawable.material.pattern);
  }
  updatePictures(renderScene);
  if (std::exchange(light_, light) != light) uploadLight();
}

void RoomAssets::updatePictures(const RenderScene& renderScene) {
  auto old = std::exchange(pictures_, {});
  const auto need = [&](const std::shared_ptr<const Image>& image, bool srgb) {
    if (image) keep(old, pictures_, image, "picture", *image, srgb);
  };
  need(renderScene.outsidePicture, true);
  for (const Drawable& drawable : renderScene.drawables) {
    for (int index = 0; drawable.modelMaterial && index < ModelMaterial::MapCount; ++index) {
      const TextureMap& map = drawable.modelMaterial->maps.at(index);
      need(map.image, drawable.modelMaterial->holdsColor(index));
      const Sampler& how = map.sampler;
      if (!samplers_.contains(how))
        samplers_[how] = gl::makeSampler(how.minFilter, how.magFilter, how.wrapS, how.wrapT);
    }
  }
}

void RoomAssets::makePattern(Pattern pattern) {
  if (patterns_.contains(pattern)) return;
  const gl::Texture& texture = patterns_[pattern] =
      gl::Texture("pattern", {.format = GL_RGBA8, .size = ivec2(texelsAcross(pattern)), .mipmaps = true});
  const gl::Framebuffer framebuffer("pattern");
  framebuffer.attach({texture.id()});
  device_.beginPass(framebuffer, texture.size());
  const Param& names = *findParam(kMaterialParams, "pattern");
  device_.use("room/patterns.frag", {{"PATTERN", names.optionList().at(static_cast<std::size_t>(pattern))}});
  device_.drawScreen();
  glGenerateTextureMipmap(texture.id());
}

void RoomAssets::uploadLight() {
  auto old = std::exchange(lightTextures_, {});
  for (std::size_t i = 0; i < light_->textures.size(); ++i) {
    if (light_->textures[i].empty()) continue;
    const Drawable& drawable = light_->renderScene->drawables[i];
    keep(old, lightTextures_, {drawable.node, drawable.part});
    gl::Texture& texture = lightTextures_.at({drawable.node, drawable.part});
    texture.ensure("baked light", lightShape(drawable));
    texture.upload(GL_RGBA, GL_HALF_FLOAT, light_->textures[i].data());
  }
}

GLuint RoomAssets::lightmap(const Drawable& drawable) const {
  const auto found = lightTextures_.find({drawable.node, drawable.modelMaterial ? 0 : drawable.part});
  if (found != lightTextures_.end() && found->second.shape() == lightShape(drawable)) return found->second.id();
  return (drawable.modelMaterial ? unbakedModel_ : unbakedShape_).id();
}

GLuint RoomAssets::picture(const std::shared_ptr<const Image>& image) const {
  return image ? pictures_.at(image).id() : 0;
}

}  // namespace glowroom
