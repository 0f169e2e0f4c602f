// A glTF or GLB file: its description, through tinygltf, and the bytes that the description points to.
//
// tinygltf is not left to read those. It would read every buffer, even one that only stands in for compressed data,
// and it knows no WebP.
#pragma once

#include <tiny_gltf.h>

#include "glowroom/core/error.hpp"
#include "glowroom/io/model/model_files.hpp"

namespace glowroom {

/// Every index in a file may be wrong.
template <class Item>
const Item& itemAt(const std::vector<Item>& list, int index, std::string_view what) {
  if (index < 0 || index >= std::ssize(list))
    throw InputError("this is not a whole model: it has no {} {}", what, index);
  return list[index];
}

/// tinygltf leaves extensions as loose values. A member that is absent is a null value.
const tinygltf::Value& extensionOf(const tinygltf::ExtensionMap& extensions, std::string_view name);
const tinygltf::Value& memberOf(const tinygltf::Value& object, std::string_view key);
double numberOf(const tinygltf::Value& object, std::string_view key, double otherwise);
int indexOf(const tinygltf::Value& object, std::string_view key, int otherwise = -1);

/// As many numbers as there are, and the others from `rest`.
vec4 vectorOf(std::span<const double> numbers, vec4 rest);

/// Throws InputError unless all of it is there.
std::string_view sliceOf(std::string_view bytes, std::size_t offset, std::size_t length);

class GltfFile {
 public:
  /// A primitive's indices are listed among its attributes, under this name.
  static constexpr const char* kIndices = "_INDICES";

  /// Reports what will not be drawn. Throws InputError, also for a required extension that we lack.
  GltfFile(std::string bytes, ModelFiles& files);

  tinygltf::Model model;

  /// Decompressed, if it needs that.
  std::string_view bufferView(int index);
  /// Null, with a notice, if it cannot be had.
  std::shared_ptr<const Image> image(int index, PictureUse use);
  /// Zeroed room for data that is decoded, which lasts as long as this does. Throws InputError past a limit.
  std::span<char> allocate(std::size_t count, std::size_t bytesEach);

 private:
  /// A buffer or an image.
  struct Source {
    std::string uri;
    int bufferView = -1;
  };

  std::string_view buffer(int index);
  void account(std::size_t count, std::size_t bytesEach);
  std::string fetch(const std::string& uri);
  std::string_view decompress(const tinygltf::Value& meshopt);

  ModelFiles& files_;
  std::string bytes_;
  std::string_view binaryChunk_;
  std::vector<Source> bufferSources_;
  std::vector<Source> imageSources_;
  std::map<int, std::string> buffers_;
  std::map<int, std::string_view> decompressed_;
  std::vector<std::vector<char>> allocations_;
  std::size_t allocated_ = 0;
};

}  // namespace glowroom
