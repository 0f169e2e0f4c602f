// Pictures in and out.
#pragma once

#include "glowroom/core/files.hpp"
#include "glowroom/core/image.hpp"

namespace glowroom {

enum class PictureUse {
  Photo,         ///< upright, in sRGB by its colour profile, and multiplied by its alpha
  Data,          ///< upright, with its numbers as stored
  ColorTexture,  ///< as stored, which is what glTF asks
  DataTexture,   ///< the same, for numbers that are not colours
};

/// Decodes PNG, JPEG, WebP, Radiance HDR and the other formats of stb_image. The result is scaled down if it is larger
/// than a screen could show. Adds to `notices` what could not be honoured. Throws InputError.
Image decodePicture(std::string_view bytes, PictureUse use = PictureUse::Photo,
                    std::vector<std::string>* notices = nullptr);
Image loadPicture(const fs::path& path, PictureUse use = PictureUse::Photo,
                  std::vector<std::string>* notices = nullptr);

/// Opaque, whatever the image's alpha.
std::string encodePng(const Image& image);

}  // namespace glowroom
