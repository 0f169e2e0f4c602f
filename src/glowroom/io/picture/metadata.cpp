#include "glowroom/io/picture/metadata.hpp"

#include <libexif/exif-data.h>
#include <stb_image.h>
#include <webp/demux.h>

#include <cmath>
#include <map>
#include <memory>

#include "glowroom/core/limits.hpp"
#include "glowroom/io/picture/color_profile.hpp"

namespace glowroom {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kExifMark = "Exif\0\0"sv;

std::size_t bigEndian(std::string_view bytes) {
  std::size_t number = 0;
  for (const unsigned char byte : bytes) number = number << 8 | byte;
  return number;
}

/// JPEG has the mark before the data. PNG and WebP should not, but some do.
int orientationIn(std::string_view data) {
  const std::string marked = std::string(data.starts_with(kExifMark) ? "" : kExifMark).append(data);
  const std::shared_ptr<ExifData> exif(
      exif_data_new_from_data(reinterpret_cast<const unsigned char*>(marked.data()), marked.size()), exif_data_unref);
  const ExifEntry* entry = exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  return entry != nullptr && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(exif.get())) : 1;
}

constexpr std::string_view kJpegMark = "\xff\xd8";

/// Visits the segments before the pixels, each a marker, a length and data. Returns where they end.
template <class Visit>
std::size_t walkJpeg(std::string_view file, const Visit& visit) {
  constexpr char kStartOfScan = '\xda';
  std::size_t at = kJpegMark.size();
  while (at + 4 <= file.size() && file[at] == '\xff' && file[at + 1] != kStartOfScan) {
    const char marker = file[at + 1];
    const std::size_t length = bigEndian(file.substr(at + 2, 2));
    visit(marker, file.substr(at + 4, length - 2));
    at += marker == '\xff' ? 1 : 2 + length;  // any number of 0xff may pad a marker
  }
  return at;
}

/// A profile is cut into numbered pieces (ICC.1, annex B.4).
PictureMetadata fromJpeg(std::string_view file) {
  constexpr std::string_view kProfileMark = "ICC_PROFILE\0"sv;
  constexpr char kApp1 = '\xe1';
  constexpr char kApp2 = '\xe2';
  PictureMetadata metadata;
  std::map<std::size_t, std::string_view> pieces;
  walkJpeg(file, [&](char marker, std::string_view data) {
    if (marker == kApp1 && data.starts_with(kExifMark)) metadata.orientation = orientationIn(data);
    if (marker == kApp2 && data.starts_with(kProfileMark) && data.size() > kProfileMark.size() + 2) {
      pieces[bigEndian(data.substr(kProfileMark.size(), 1))] = data.substr(kProfileMark.size() + 2);
    }
  });
  for (const auto& [number, piece] : pieces) metadata.profile += piece;
  return metadata;
}

/// The chunk is a name, a zero, a byte for the method, and then a zlib stream.
std::string inflatedProfile(std::string_view chunk) {
  const std::size_t nameEnd = chunk.find('\0');
  if (nameEnd == std::string_view::npos || nameEnd + 2 > chunk.size()) return {};
  chunk.remove_prefix(nameEnd + 2);
  std::string profile(limits::kProfileBytes, '\0');
  const int size = stbi_zlib_decode_buffer(profile.data(), static_cast<int>(profile.size()), chunk.data(),
                                           static_cast<int>(chunk.size()));
  return profile.substr(0, std::max(size, 0));
}

/// Chunks are a length, a name, data and a checksum.
PictureMetadata fromPng(std::string_view file) {
  std::map<std::string_view, std::string_view> chunks{{"eXIf", {}}, {"iCCP", {}}, {"cICP", {}}, {"gAMA", {}}};
  for (std::size_t at = 8; at + 12 <= file.size();) {
    const std::size_t length = bigEndian(file.substr(at, 4));
    if (const auto found = chunks.find(file.substr(at + 4, 4)); found != chunks.end())
      found->second = file.substr(at + 8, length);
    at += 12 + length;
  }
  PictureMetadata metadata{orientationIn(chunks["eXIf"]), inflatedProfile(chunks["iCCP"])};
  if (!metadata.profile.empty()) return metadata;
  if (const std::string_view codes = chunks["cICP"]; codes.size() == 4) {
    metadata.profile = profileFromCodes(codes[0], codes[1]);
    metadata.otherCurve = metadata.profile.empty();
  } else if (!chunks["gAMA"].empty()) {
    // Not applied, since many programs have written it wrongly, and most viewers pass over it.
    constexpr double kSrgbGamma = 45'455;
    metadata.otherCurve = std::abs(static_cast<double>(bigEndian(chunks["gAMA"])) / kSrgbGamma - 1) > 0.1;
  }
  return metadata;
}

PictureMetadata fromWebP(std::string_view file) {
  const WebPData data{reinterpret_cast<const std::uint8_t*>(file.data()), file.size()};
  const std::shared_ptr<WebPDemuxer> demuxer(WebPDemux(&data), WebPDemuxDelete);
  const auto chunk = [&](const char* name) {
    WebPChunkIterator found{};
    if (WebPDemuxGetChunk(demuxer.get(), name, 1, &found) == 0) return std::string();
    std::string bytes(reinterpret_cast<const char*>(found.chunk.bytes), found.chunk.size);
    WebPDemuxReleaseChunkIterator(&found);
    return bytes;
  };
  return {orientationIn(chunk("EXIF")), chunk("ICCP")};
}

}  // namespace

bool isWebP(std::string_view file) {
  return file.size() >= 12 && file.starts_with("RIFF") && file.substr(8, 4) == "WEBP";
}

bool isCutOffJpeg(std::string_view file) {
  constexpr std::string_view kEndOfImage = "\xff\xd9";
  // A thumbnail among the segments has an end of its own.
  return file.starts_with(kJpegMark) &&
         file.find(kEndOfImage, walkJpeg(file, [](char, std::string_view) {})) == std::string_view::npos;
}

PictureMetadata readMetadata(std::string_view file) {
  if (file.starts_with(kJpegMark)) return fromJpeg(file);
  if (file.starts_with("\x89PNG")) return fromPng(file);
  return isWebP(file) ? fromWebP(file) : PictureMetadata{};
}

}  // namespace glowroom
