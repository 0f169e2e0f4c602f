// From a picture's ICC profile to sRGB, through Little CMS.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace glowroom {

/// Both have four channels a pixel, with grey as three alike; alpha is left alone. `deep` is the same picture in 16
/// bits, or empty. Returns false, and changes nothing, if the profile is damaged or is for neither RGB nor grey.
bool convertToSrgb(std::string_view profile, std::span<std::uint8_t> pixels, std::span<const std::uint16_t> deep);

}  // namespace glowroom
