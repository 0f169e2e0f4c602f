// From a picture's ICC profile to sRGB, through Little CMS.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace glowroom {

/// Both have four channels a pixel, with grey as three alike; alpha is left alone. `deep` is the same picture in 16
/// bits, or empty. Returns false, and changes nothing, if the profile is damaged or is for neither RGB nor grey.
bool convertToSrgb(std::string_view profile, std::span<std::uint8_t> pixels, std::span<const std::uint16_t> deep);

/// From the codes of ITU-T H.273 for primaries and transfer. Empty unless they are a display's of ordinary range.
std::string profileFromCodes(int primaries, int transfer);

}  // namespace glowroom
