#include "glowroom/io/picture.hpp"

#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>
#include <webp/decode.h>
#include <webp/demux.h>

#include <cstring>
#include <memory>

#include "glowroom/core/error.hpp"
#include "glowroom/core/limits.hpp"
#include "glowroom/core/parallel.hpp"
#include "glowroom/io/picture/color_profile.hpp"
#include "glowroom/io/picture/metadata.hpp"

namespace glowroom {
namespace {

constexpr int kLongestSide = 8192;
constexpr float kMaxPixels = 13e6F;
constexpr float kMaxRadiance = 30'000;  // half floats overflow at twice this

/// EXIF's orientations 5 to 8 swap rows and columns; then 2, 3, 7 and 8 flip x, and 3, 4, 6 and 7 flip y.
Image upright(Image stored, int orientation) {
  if (orientation < 2 || orientation > 8) return stored;
  const bool swapped = orientation >= 5;
  const bool flipX = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool flipY = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Image image{swapped ? ivec2(stored.size.y, stored.size.x) : stored.size,
              std::vector<std::uint8_t>(stored.bytes.size()),
              {},
              stored.hasAlpha};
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

/// In bands, to use every core. Colours in sRGB are averaged as light, and all else as it stands.
template <class Channel>
std::vector<Channel> resized(const Channel* pixels, ivec2 from, ivec2 to, stbir_colorspace space) {
  constexpr bool kBytes = sizeof(Channel) == 1;
  constexpr int kChannels = kBytes ? 4 : 3;
  constexpr int kBandRows = 128;
  const std::size_t row = static_cast<std::size_t>(to.x) * kChannels;
  if (from == to) return {pixels, pixels + row * to.y};
  std::vector<Channel> result(row * to.y);
  parallelFor((to.y + kBandRows - 1) / kBandRows, 1, [&](std::size_t band) {
    const int first = static_cast<int>(band) * kBandRows;
    stbir_resize_subpixel(pixels, from.x, from.y, 0, &result[row * first], to.x, std::min(kBandRows, to.y - first), 0,
                          kBytes ? STBIR_TYPE_UINT8 : STBIR_TYPE_FLOAT, kChannels,
                          kBytes ? 3 : STBIR_ALPHA_CHANNEL_NONE, STBIR_FLAG_ALPHA_PREMULTIPLIED, STBIR_EDGE_CLAMP,
                          STBIR_EDGE_CLAMP, STBIR_FILTER_BOX, STBIR_FILTER_BOX, space, nullptr, ratio(to.x, from.x),
                          ratio(to.y, from.y), 0, static_cast<float>(first));
  });
  return result;
}

/// In linear light, so that no filter can bring out a colour that was hidden.
void multiplyByAlpha(std::span<std::uint8_t> pixels) {
  std::vector<std::array<std::uint8_t, 256>> products(256);
  for (int i = 0; i < 256 * 256; ++i) {
    const float light = ratio(i / 256, 255) * linearFromSrgb(ratio(i % 256, 255));
    products[i / 256][i % 256] = static_cast<std::uint8_t>(std::lround(255 * srgbFromLinear(light)));
  }
  for (std::size_t i = 0; i < pixels.size(); i += 4) {
    for (std::uint8_t& channel : pixels.subspan(i, 3)) channel = products[pixels[i + 3]][channel];
  }
}

[[noreturn]] void refuse(const char* why = stbi_failure_reason()) {
  throw InputError(
      "this is not a whole PNG, JPEG, WebP or Radiance HDR picture ({}); models are .gltf, .glb or .obj, and scenes "
      ".toml",
      why != nullptr ? why : "damaged");
}

/// A picture's file, in memory.
class Encoded {
 public:
  explicit Encoded(std::string_view bytes)
      : data_(reinterpret_cast<const std::uint8_t*>(bytes.data())),
        length_(static_cast<int>(bytes.size())),
        webP_(isWebP(bytes)) {
    if (webP_ && WebPGetInfo(data_, length_, &size.x, &size.y) == 0) refuse("bad WebP");
    if (!webP_ && stbi_info_from_memory(data_, length_, &size.x, &size.y, nullptr) == 0) refuse();
    if (isCutOffJpeg(bytes)) refuse("it ends early");
    if (size.x < 1 || size.y < 1) refuse("no pixels");
  }

  ivec2 size{0};

  [[nodiscard]] bool highRange() const { return !webP_ && stbi_is_hdr_from_memory(data_, length_) != 0; }

  [[nodiscard]] std::shared_ptr<float> radiance() const {
    // stb_image takes a cut-off file for black, and can loop for ever on it; a byte that ends any run stops that.
    std::vector<std::uint8_t> padded(data_, data_ + length_);
    padded.resize(padded.size() + 1024, 0xff);
    auto pixels = decoded(stbi_loadf_from_memory, padded, 3);
    constexpr float kFromPadding = 1e35F;  // as an exponent, that byte is 2^127
    const std::span values(pixels.get(), std::size_t{3} * size.x * size.y);
    if (std::ranges::max(values) > kFromPadding) refuse("it ends early");
    return pixels;
  }

  [[nodiscard]] std::shared_ptr<std::uint8_t> rgba() const {
    if (!webP_) return decoded(stbi_load_from_memory, {data_, data_ + length_}, 4);
    // This decoder takes stills too, and gives an animation's first frame.
    const WebPData file{data_, static_cast<std::size_t>(length_)};
    const std::shared_ptr<WebPAnimDecoder> decoder(WebPAnimDecoderNew(&file, nullptr), WebPAnimDecoderDelete);
    std::uint8_t* pixels = nullptr;
    int milliseconds = 0;
    if (!decoder || WebPAnimDecoderGetNext(decoder.get(), &pixels, &milliseconds) == 0) refuse("bad WebP");
    return {decoder, pixels};
  }

  /// Null unless the file has 16 bits a channel.
  [[nodiscard]] std::shared_ptr<std::uint16_t> deepRgba() const {
    if (webP_ || stbi_is_16_bit_from_memory(data_, length_) == 0) return nullptr;
    return decoded(stbi_load_16_from_memory, {data_, data_ + length_}, 4);
  }

 private:
  template <class Channel>
  std::shared_ptr<Channel> decoded(Channel* (*load)(const stbi_uc*, int, int*, int*, int*, int),
                                   std::span<const std::uint8_t> bytes, int channels) const {
    ivec2 found(0);
    std::shared_ptr<Channel> pixels(
        load(bytes.data(), static_cast<int>(bytes.size()), &found.x, &found.y, nullptr, channels), stbi_image_free);
    if (!pixels || found != size) refuse();
    return pixels;
  }

  const std::uint8_t* data_;
  int length_;
  bool webP_;
};

ivec2 sizeToKeep(ivec2 size) {
  const std::size_t pixels = static_cast<std::size_t>(size.x) * size.y;
  if (pixels > limits::kPicturePixels) {
    throw InputError("{} x {} is more than the limit of {} megapixels", size.x, size.y,
                     limits::kPicturePixels / 1'000'000);
  }
  const float shrink =
      std::min({1.0F, ratio(kLongestSide, std::max(size.x, size.y)), std::sqrt(ratio(kMaxPixels, pixels))});
  return glm::max(ivec2(vec2(size) * shrink), 1);
}

}  // namespace

Image decodePicture(std::string_view bytes, PictureUse use, std::vector<std::string>* notices) {
  const Encoded file(bytes);
  Image image{sizeToKeep(file.size), {}, {}};
  if (file.highRange()) {
    image.radiance = resized(file.radiance().get(), file.size, image.size, STBIR_COLORSPACE_LINEAR);
    for (float& value : image.radiance) value = std::min(value, kMaxRadiance);
    return image;
  }

  const auto rgba = file.rgba();
  const std::span pixels(rgba.get(), std::size_t{4} * file.size.x * file.size.y);
  for (std::size_t i = 3; i < pixels.size() && !image.hasAlpha; i += 4) image.hasAlpha = pixels[i] < 255;
  const bool texture = use == PictureUse::ColorTexture || use == PictureUse::DataTexture;
  const PictureMetadata metadata = texture ? PictureMetadata{} : readMetadata(bytes);
  if (use == PictureUse::Photo && !metadata.profile.empty()) {
    const auto deep = file.deepRgba();
    const bool converted = convertToSrgb(metadata.profile, pixels, {deep.get(), deep ? pixels.size() : 0});
    if (!converted && notices != nullptr) {
      notices->emplace_back("its colour profile is damaged or is for print, so its colours may be off; save it as RGB");
    }
  }
  if (use == PictureUse::Photo && metadata.otherCurve && notices != nullptr) {
    notices->emplace_back(
        "it states a gamma or a high range of its own, but is shown as sRGB; save it with a colour profile");
  }
  if (use == PictureUse::Photo && image.hasAlpha) multiplyByAlpha(pixels);
  const bool color = use == PictureUse::Photo || use == PictureUse::ColorTexture;
  image.bytes = resized(pixels.data(), file.size, image.size, color ? STBIR_COLORSPACE_SRGB : STBIR_COLORSPACE_LINEAR);
  return upright(std::move(image), metadata.orientation);
}

Image loadPicture(const fs::path& path, PictureUse use, std::vector<std::string>* notices) {
  const std::string bytes = readFile(path, limits::kAssetBytes);
  std::vector<std::string> own;
  Image image = at(path.string(), [&] { return decodePicture(bytes, use, &own); });
  for (const std::string& notice : own) {
    if (notices != nullptr) notices->push_back(path.filename().string() + ": " + notice);
  }
  return image;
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
