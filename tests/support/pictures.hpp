// Small picture files of every kind, made on the spot.
#pragma once

#include <functional>

#include "support/files.hpp"

namespace glowroom {

/// Colours run from 0 to 255, and y from the top.
Image painted(ivec2 size, const std::function<ivec4(int x, int y)>& color);
Image plain(ivec4 color);

inline constexpr std::array kQuarters{ivec4(230, 20, 20, 255), ivec4(20, 200, 20, 255), ivec4(20, 20, 230, 255),
                                      ivec4(230, 220, 20, 255)};
/// Red and green over blue and yellow.
Image quarters(ivec2 size = ivec2(64));
/// The initials of the colours in the middle of each quarter of a picture, or of its middle part: "RGBY" for the above.
std::string quartersOf(const Image& image, float part = 1);

struct Tags {
  int orientation = 0;  ///< 0 for no EXIF
  std::string profile{};
  std::pair<std::string, std::string> pngChunk{};
};

std::string asPng(const Image& image, const Tags& tags = {});
std::string asJpeg(const Image& image, const Tags& tags = {});
std::string asWebP(const Image& image, const Tags& tags = {});
/// A grey Radiance HDR panorama.
std::string asPanorama(const std::function<float(vec2 uv)>& brightness);

std::string displayP3Profile();
/// Whose numbers are linear light.
std::string linearGreyProfile();

}  // namespace glowroom
