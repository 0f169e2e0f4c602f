// Pictures in and out.
#pragma once

#include "glowroom/core/files.hpp"
#include "glowroom/core/image.hpp"

namespace glowroom {

/// Decodes PNG, JPEG, Radiance HDR and the other formats of stb_image. The result is upright, and scaled down if it is
/// larger than a screen could show. Throws InputError.
Image decodePicture(std::string_view bytes);
Image loadPicture(const fs::path& path);

/// Opaque, whatever the image's alpha.
std::string encodePng(const Image& image);

}  // namespace glowroom
