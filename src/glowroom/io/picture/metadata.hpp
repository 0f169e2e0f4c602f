// What a JPEG, PNG or WebP file says about how its pixels are to be shown.
#pragma once

#include <string>
#include <string_view>

namespace glowroom {

struct PictureMetadata {
  int orientation = 1;      ///< as EXIF numbers them
  std::string profile;      ///< ICC; empty if there is none
  bool otherCurve = false;  ///< it has no profile, but says that its brightness is not stored as in sRGB
};

/// What is damaged counts as absent.
PictureMetadata readMetadata(std::string_view file);

bool isWebP(std::string_view file);
/// Newer versions of stb_image fill in what is missing, and say nothing.
bool isCutOffJpeg(std::string_view file);

}  // namespace glowroom
