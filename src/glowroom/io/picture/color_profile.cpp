#include "glowroom/io/picture/color_profile.hpp"

#include <lcms2.h>

#include <glm/gtc/type_precision.hpp>
#include <map>
#include <memory>

#include "glowroom/core/math.hpp"
#include "glowroom/core/parallel.hpp"

namespace glowroom {
namespace {

using Handle = std::shared_ptr<void>;

/// Most cameras embed a profile that only spells out sRGB.
bool changesNothing(cmsHTRANSFORM transform) {
  constexpr int kSteps = 18;
  std::vector<glm::u8vec4> colors(std::size_t{kSteps} * kSteps * kSteps);
  for (int i = 0; i < std::ssize(colors); ++i)
    colors[i] = 255 / (kSteps - 1) * ivec4(i % kSteps, i / kSteps % kSteps, i / kSteps / kSteps, 0);
  std::vector<glm::u8vec4> converted = colors;
  cmsDoTransform(transform, colors.data(), converted.data(), colors.size());
  return std::ranges::equal(colors, converted, [](ivec4 a, ivec4 b) { return largest(vec3(glm::abs(a - b))) <= 1; });
}

}  // namespace

bool convertToSrgb(std::string_view profile, std::span<std::uint8_t> pixels, std::span<const std::uint16_t> deep) {
  cmsHPROFILE opened = cmsOpenProfileFromMem(profile.data(), profile.size());
  if (opened == nullptr) return false;
  const Handle source(opened, cmsCloseProfile);
  const Handle srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);

  const bool grey = cmsGetColorSpace(source.get()) == cmsSigGrayData;
  const cmsUInt32Number channels = grey ? COLORSPACE_SH(PT_GRAY) | CHANNELS_SH(1) | EXTRA_SH(3)
                                        : COLORSPACE_SH(PT_RGB) | CHANNELS_SH(3) | EXTRA_SH(1);
  // With its cache off, one transform serves many threads. Its coarse tables for 16 bits would bend the shadows.
  const cmsUInt32Number flags = cmsFLAGS_NOCACHE | (deep.empty() && !grey ? 0 : cmsFLAGS_NOOPTIMIZE);
  cmsHTRANSFORM made = cmsCreateTransform(source.get(), channels | BYTES_SH(deep.empty() ? 1 : 2), srgb.get(),
                                          TYPE_RGBA_8, INTENT_PERCEPTUAL, flags);
  if (made == nullptr) return false;
  const Handle transform(made, cmsDeleteTransform);
  if (deep.empty() && changesNothing(made)) return true;

  constexpr std::size_t kBand = 4 * 65'536;
  parallelFor((pixels.size() + kBand - 1) / kBand, 1, [&](std::size_t band) {
    const std::size_t first = band * kBand;
    const void* from = deep.empty() ? static_cast<const void*>(&pixels[first]) : &deep[first];
    cmsDoTransform(transform.get(), from, &pixels[first], std::min(kBand, pixels.size() - first) / 4);
  });
  return true;
}

std::string profileFromCodes(int primaries, int transfer) {
  constexpr std::array kLikeSrgb{1, 6, 13, 14, 15};
  const std::map<int, cmsCIExyYTRIPLE> known{{1, {{0.64, 0.33, 1}, {0.3, 0.6, 1}, {0.15, 0.06, 1}}},         // BT.709
                                             {9, {{0.708, 0.292, 1}, {0.17, 0.797, 1}, {0.131, 0.046, 1}}},  // BT.2020
                                             {12, {{0.68, 0.32, 1}, {0.265, 0.69, 1}, {0.15, 0.06, 1}}}};  // Display P3
  if (!known.contains(primaries) || std::ranges::count(kLikeSrgb, transfer) == 0) return {};
  const Handle srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
  auto* curve = static_cast<cmsToneCurve*>(cmsReadTag(srgb.get(), cmsSigRedTRCTag));
  const std::array curves{curve, curve, curve};
  const cmsCIExyY d65{0.3127, 0.329, 1};
  const Handle made(cmsCreateRGBProfile(&d65, &known.at(primaries), curves.data()), cmsCloseProfile);
  cmsUInt32Number size = 0;
  cmsSaveProfileToMem(made.get(), nullptr, &size);
  std::string bytes(size, '\0');
  cmsSaveProfileToMem(made.get(), bytes.data(), &size);
  return bytes;
}

}  // namespace glowroom
