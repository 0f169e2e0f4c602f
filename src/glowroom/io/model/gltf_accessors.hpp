// glTF's typed arrays, however they are stored: plain, interleaved, quantised, sparse or compressed by Draco.
#pragma once

#include "glowroom/io/model/gltf_file.hpp"

namespace glowroom {

struct Accessor {
  std::string_view bytes;
  std::size_t count = 0;
  std::size_t stride = 0;
  int componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
  int components = 0;
  double scale = 1;  ///< below 1 for integers that stand for fractions

  /// Throws InputError for an element past the end.
  [[nodiscard]] double at(std::size_t element, int component) const;
  [[nodiscard]] std::size_t indexAt(std::size_t element, int component = 0) const;
  /// What the elements lack is taken from `rest`.
  [[nodiscard]] vec4 vectorAt(std::size_t element, vec4 rest = vec4(0)) const;
};

/// By glTF's names, such as POSITION.
using Attributes = std::map<std::string, Accessor>;

class GltfAccessors {
 public:
  explicit GltfAccessors(GltfFile& file) : file_(file) {}

  const Accessor& get(int index);
  const Attributes& of(const tinygltf::Primitive& primitive);

 private:
  Accessor read(const tinygltf::Accessor& source);
  void applySparse(const tinygltf::Accessor& source, std::span<char> packed, const Accessor& accessor);
  Attributes decodeDraco(const tinygltf::Primitive& primitive, const tinygltf::Value& draco);

  GltfFile& file_;
  std::map<int, Accessor> accessors_;
  std::map<const tinygltf::Primitive*, Attributes> primitives_;
};

}  // namespace glowroom
