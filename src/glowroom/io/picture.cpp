#include "glowroom/io/picture.hpp"

#include <libexif/exif-data.h>
#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>

#include <cstring>
#include <memory>

#include "glowroom/core/error.hpp"
#include "glowroom/core/limits.hpp"
#include "glowroom/core/parallel.hpp"

namespace glowroom {
namespace {

constexpr int kLongestSide = 8192;
constexpr float kMostPixels = 13e6F;
constexpr float kBrightest = 30'000;  // half floats overflow at twice this

int exifOrientation(std::span<const stbi_uc> bytes) {
  const std::shared_ptr<ExifData> exif(exif_data_new_from_data(bytes.data(), bytes.size()), exif_data_unref);
  const ExifEntry* entry = exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  return entry != nullptr && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(exif.get())) : 1;
}

/// EXIF's orientations 5 to 8 swap rows and columns; then 2, 3, 7 and 8 flip x, and 3, 4, 6 and 7 flip y.
Image upright(Image stored, int orientation) {
  if (orientation < 2 || orientation > 8) return stored;
  const bool swapped = orientation >= 5;
  const bool flipX = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool flipY = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Image image{
      swapped ? ivec2(stored.size.y, stored.size.x) : stored.size, std::vector<std::uint8_t>(stored.bytes.size()), {}};
  parallelFor(image.size.y, 64, [&](std::size_t y) {
    for (std::size_t x = 0; x < static_cast<std::size_t>(image.size.x); ++x) {
      const std::size_t column = swapped ? y : x;
      const std::size_t row = swapped ? x : y;
      const std::size_t from =
          (flipY ? stored.size.y - 1 - row : row) * stored.size.x + (flipX ? stored.size.x - 1 - column : column);
      std::memcpy(&image.bytes[4 * (y * image.size.x + x)], &stored.bytes[4 * from], 4);
    }
  });
  return image;
}

/// In bands, to use every core.
template <class Channel>
std::vector<Channel> resized(const Channel* pixels, ivec2 from, ivec2 to, int channels) {
  const std::size_t row = static_cast<std::size_t>(to.x) * channels;
  if (from == to) return {pixels, pixels + row * to.y};
  constexpr bool kBytes = sizeof(Channel) == 1;
  constexpr int kBandRows = 128;
  std::vector<Channel> result(row * to.y);
  parallelFor((to.y + kBandRows - 1) / kBandRows, 1, [&](std::size_t band) {
    const int first = static_cast<int>(band) * kBandRows;
    stbir_resize_subpixel(pixels, from.x, from.y, 0, &result[row * first], to.x, std::min(kBandRows, to.y - first), 0,
                          kBytes ? STBIR_TYPE_UINT8 : STBIR_TYPE_FLOAT, channels, STBIR_ALPHA_CHANNEL_NONE, 0,
                          STBIR_EDGE_CLAMP, STBIR_EDGE_CLAMP, STBIR_FILTER_BOX, STBIR_FILTER_BOX,
                          kBytes ? STBIR_COLORSPACE_SRGB : STBIR_COLORSPACE_LINEAR, nullptr, ratio(to.x, from.x),
                          ratio(to.y, from.y), 0, static_cast<float>(first));
  });
  return result;
}

[[noreturn]] void refuse() {
  throw InputError(
      "this is not a whole PNG, JPEG or Radiance HDR picture ({}); models are .gltf, .glb or .obj, and scenes .toml",
      stbi_failure_reason());
}

}  // namespace

Image decodePicture(std::string_view bytes) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto length = static_cast<int>(bytes.size());
  ivec2 size;
  if (stbi_info_from_memory(data, length, &size.x, &size.y, nullptr) == 0 || size.x < 1 || size.y < 1) refuse();
  const std::size_t pixels = static_cast<std::size_t>(size.x) * size.y;
  if (pixels > limits::kPicturePixels) {
    throw InputError("{} x {} is more than the limit of {} megapixels", size.x, size.y,
                     limits::kPicturePixels / 1'000'000);
  }
  const float shrink =
      std::min({1.0F, ratio(kLongestSide, std::max(size.x, size.y)), std::sqrt(ratio(kMostPixels, pixels))});
  Image image{glm::max(ivec2(vec2(size) * shrink), 1), {}, {}};

  if (stbi_is_hdr_from_memory(data, length) != 0) {
    // stb_image takes a cut-off file for black, and can loop for ever on it; a byte that ends any run stops that.
    const std::string padded = std::string(bytes) + std::string(1024, '\xff');
    const std::shared_ptr<float> decoded(stbi_loadf_from_memory(reinterpret_cast<const stbi_uc*>(padded.data()),
                                                                length + 1024, &size.x, &size.y, nullptr, 3),
                                         stbi_image_free);
    if (!decoded) refuse();
    image.radiance = resized(decoded.get(), size, image.size, 3);
    for (float& value : image.radiance) value = std::min(value, kBrightest);
    return image;
  }
  const std::shared_ptr<stbi_uc> decoded(stbi_load_from_memory(data, length, &size.x, &size.y, nullptr, 4),
                                         stbi_image_free);
  if (!decoded) refuse();
  image.bytes = resized(decoded.get(), size, image.size, 4);
  return upright(std::move(image), exifOrientation({data, bytes.size()}));
}

Image loadPicture(const fs::path& path) {
  const std::string bytes = readFile(path, limits::kAssetBytes);
  return at(path.string(), [&] { return decodePicture(bytes); });
}

std::string encodePng(const Image& image) {
  std::vector<std::uint8_t> opaque(3 * image.pixels());
  for (std::size_t i = 0; i < image.pixels(); ++i) std::memcpy(&opaque[3 * i], &image.bytes[4 * i], 3);
  std::string png;
  const auto append = [](void* text, void* data, int size) {
    static_cast<std::string*>(text)->append(static_cast<char*>(data), size);
  };
  if (stbi_write_png_to_func(append, &png, image.size.x, image.size.y, 3, opaque.data(), 0) == 0)
    throw std::bad_alloc();
  return png;
}

}  // namespace glowroom
