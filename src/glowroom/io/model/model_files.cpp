#include "glowroom/io/model/model_files.hpp"

#include "glowroom/core/error.hpp"
#include "glowroom/core/limits.hpp"
#include "glowroom/core/paths.hpp"

namespace glowroom {

fs::path ModelFiles::locate(const std::string& name) const {
  fs::path stated = resolvePath(name, model_);
  if (isPresent(stated)) return stated;
  const fs::path folder = realFolderOf(model_);
  if (const auto beside = findMovedFile(name, folder)) return *beside;
  return findMovedFile(name, folder / "textures").value_or(stated);
}

std::string ModelFiles::read(const std::string& name) {
  return readFile(report_.inputs.emplace_back(locate(name)), limits::kAssetBytes);
}

std::shared_ptr<const Image> ModelFiles::texture(const std::string& name, PictureUse use,
                                                 const std::function<std::string()>& bytes) {
  const auto [entry, isNew] = textures_.try_emplace({name, use});
  if (!isNew) return entry->second;
  try {
    entry->second = std::make_shared<const Image>(decodePicture(bytes(), use));
    texturePixels_ += entry->second->pixels();
  } catch (const InputError& error) {
    skip(fmt::format("texture {:.200}: {:.400}", name, error.what()));
  }
  if (texturePixels_ > 2 * limits::kPicturePixels) {
    throw InputError("its textures have more than the limit of {} megapixels", 2 * limits::kPicturePixels / 1'000'000);
  }
  return entry->second;
}

void ModelFiles::skip(const std::string& what) {
  if (skipped_.insert(what).second)
    report_.notices.push_back(fmt::format("{}: skipped its {}", model_.filename().string(), what));
}

}  // namespace glowroom
