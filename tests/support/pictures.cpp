#include "support/pictures.hpp"

#include <lcms2.h>
#include <stb_image_write.h>
#include <webp/encode.h>

namespace glowroom {
namespace {

using namespace std::string_literals;

void append(void* text, void* data, int size) {
  static_cast<std::string*>(text)->append(static_cast<char*>(data), size);
}

std::string littleEndian(std::size_t number, int bytes) {
  std::string text;
  for (int i = 0; i < bytes; ++i) text += static_cast<char>(number >> 8 * i);
  return text;
}

std::string bigEndian(std::size_t number, int bytes) {
  const std::string text = littleEndian(number, bytes);
  return {text.rbegin(), text.rend()};
}

/// A TIFF header, and one entry.
std::string exif(int orientation) {
  return "MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01"s + bigEndian(orientation, 2) + std::string(6, '\0');
}

/// A zlib stream of one block that is not compressed.
std::string zlib(const std::string& bytes) {
  std::size_t min = 1;
  std::size_t max = 0;
  for (const unsigned char byte : bytes) max = (max + (min = (min + byte) % 65521)) % 65521;
  return "\x78\x01\x01" + littleEndian(bytes.size(), 2) + littleEndian(~bytes.size(), 2) + bytes +
         bigEndian(max << 16 | min, 4);
}

std::string saved(cmsHPROFILE profile, cmsToneCurve* curve) {
  cmsUInt32Number size = 0;
  cmsSaveProfileToMem(profile, nullptr, &size);
  std::string bytes(size, '\0');
  cmsSaveProfileToMem(profile, bytes.data(), &size);
  cmsCloseProfile(profile);
  cmsFreeToneCurve(curve);
  return bytes;
}

}  // namespace

Image painted(ivec2 size, const std::function<ivec4(int x, int y)>& color) {
  Image image{size, {}, {}};
  for (int i = 0; i < size.x * size.y; ++i) {
    const glm::u8vec4 bytes(color(i % size.x, i / size.x));
    image.bytes.insert(image.bytes.end(), {bytes.r, bytes.g, bytes.b, bytes.a});
  }
  return image;
}

Image plain(ivec4 color) {
  return painted(ivec2(16), [&](int, int) { return color; });
}

Image quarters(ivec2 size) {
  return painted(size, [&](int x, int y) { return kQuarters.at(2 * x / size.x + 2 * (2 * y / size.y)); });
}

std::string quartersOf(const Image& image, float part) {
  std::string initials;
  for (int i = 0; i < 4; ++i) {
    const ivec2 place(vec2(image.size) * (0.5F + 0.5F * part * (vec2(i % 2, i / 2) - 0.5F)));
    const vec3 color = pixel(image, place.x, place.y);
    const glm::bvec3 strong = glm::greaterThan(color, vec3(std::max(0.7F * largest(color), 90.0F)));
    initials += "-RGYB???"[int{strong.r} + 2 * int{strong.g} + 4 * int{strong.b}];
  }
  return initials;
}

std::string asPng(const Image& image, const Tags& tags) {
  constexpr std::size_t kHeaderBytes = 33;
  std::string file;
  stbi_write_png_to_func(append, &file, image.size.x, image.size.y, 4, image.bytes.data(), 0);
  // The checksum is left at zero, as the decoder does not read it.
  const auto add = [&](const char* name, const std::string& data) {
    file.insert(kHeaderBytes, bigEndian(data.size(), 4) + name + data + bigEndian(0, 4));
  };
  if (tags.orientation != 0) add("eXIf", exif(tags.orientation));
  if (!tags.profile.empty()) add("iCCP", "name\0\0"s + zlib(tags.profile));
  if (!tags.pngChunk.first.empty()) add(tags.pngChunk.first.c_str(), tags.pngChunk.second);
  return file;
}

std::string asJpeg(const Image& image, const Tags& tags) {
  std::string file;
  stbi_write_jpg_to_func(append, &file, image.size.x, image.size.y, 4, image.bytes.data(), 100);
  const auto add = [&](const char* marker, const std::string& data) {
    file.insert(2, marker + bigEndian(data.size() + 2, 2) + data);
  };
  if (tags.orientation != 0) add("\xff\xe1", "Exif\0\0"s + exif(tags.orientation));
  if (tags.profile.empty()) return file;
  // In two pieces, of which the second ends up first.
  add("\xff\xe2", "ICC_PROFILE\0\x01\x02"s + tags.profile.substr(0, 100));
  add("\xff\xe2", "ICC_PROFILE\0\x02\x02"s + tags.profile.substr(100));
  return file;
}

std::string asWebP(const Image& image, const Tags& tags) {
  std::uint8_t* data = nullptr;
  const std::size_t size =
      WebPEncodeLosslessRGBA(image.bytes.data(), image.size.x, image.size.y, 4 * image.size.x, &data);
  std::string file(reinterpret_cast<char*>(data), size);
  WebPFree(data);
  if (tags.orientation == 0 && tags.profile.empty()) return file;
  const auto chunk = [](const char* name, const std::string& bytes) {
    return bytes.empty() ? "" : name + littleEndian(bytes.size(), 4) + bytes + std::string(bytes.size() % 2, '\0');
  };
  const int flags = (tags.profile.empty() ? 0 : 0x20) | (tags.orientation == 0 ? 0 : 0x08);
  return chunk("RIFF", "WEBP" +
                           chunk("VP8X", littleEndian(flags, 4) + littleEndian(image.size.x - 1, 3) +
                                             littleEndian(image.size.y - 1, 3)) +
                           chunk("ICCP", tags.profile) + file.substr(12) +
                           chunk("EXIF", tags.orientation == 0 ? "" : exif(tags.orientation)));
}

std::string asPanorama(const std::function<float(vec2 uv)>& brightness) {
  constexpr ivec2 kSize{128, 64};
  std::vector<float> values(static_cast<std::size_t>(kSize.x) * kSize.y);
  for (int i = 0; i < kSize.x * kSize.y; ++i)
    values[i] = brightness((vec2(i % kSize.x, i / kSize.x) + 0.5F) / vec2(kSize));
  std::string file;
  stbi_write_hdr_to_func(append, &file, kSize.x, kSize.y, 1, values.data());
  return file;
}

std::string displayP3Profile() {
  const cmsCIExyY white{0.3127, 0.329, 1};
  const cmsCIExyYTRIPLE primaries{{0.68, 0.32, 1}, {0.265, 0.69, 1}, {0.15, 0.06, 1}};
  const std::array srgb{2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
  cmsToneCurve* curve = cmsBuildParametricToneCurve(nullptr, 4, srgb.data());
  return saved(cmsCreateRGBProfile(&white, &primaries, std::array{curve, curve, curve}.data()), curve);
}

std::string linearGreyProfile() {
  cmsToneCurve* curve = cmsBuildGamma(nullptr, 1);
  return saved(cmsCreateGrayProfile(cmsD50_xyY(), curve), curve);
}

}  // namespace glowroom
