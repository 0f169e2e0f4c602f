#include "glowroom/io/model/gltf_file.hpp"

#include <meshoptimizer.h>

#include <cstring>
#include <nlohmann/json.hpp>

#include "glowroom/core/limits.hpp"
#include "glowroom/core/paths.hpp"

namespace glowroom {
namespace {

using Json = nlohmann::json;

constexpr auto kKnownExtensions = std::to_array<std::string_view>(
    {"EXT_mesh_gpu_instancing", "EXT_meshopt_compression", "EXT_texture_webp", "KHR_draco_mesh_compression",
     "KHR_materials_emissive_strength", "KHR_materials_ior", "KHR_materials_pbrSpecularGlossiness",
     "KHR_materials_transmission", "KHR_materials_unlit", "KHR_mesh_quantization", "KHR_texture_transform", "KHR_xmp",
     "KHR_xmp_json_ld"});

std::size_t wordAt(std::string_view bytes, std::size_t offset) {
  std::uint32_t word = 0;
  std::memcpy(&word, sliceOf(bytes, offset, sizeof word).data(), sizeof word);
  return word;
}

/// The JSON and the binary chunk. After a header of 12 bytes, each chunk is a length, a type and data.
std::pair<std::string_view, std::string_view> splitGlb(std::string_view bytes) {
  if (!bytes.starts_with("glTF")) return {bytes, {}};
  if (wordAt(bytes, 4) != 2) throw InputError("this is glTF {}, and only glTF 2 is read", wordAt(bytes, 4));
  const std::string_view json = sliceOf(bytes, 20, wordAt(bytes, 12));
  const std::size_t next = 20 + json.size();
  const bool binary = next + 8 <= bytes.size() && bytes.substr(next + 4).starts_with("BIN");
  return {json, binary ? sliceOf(bytes, next + 8, wordAt(bytes, next)) : std::string_view()};
}

/// The specification lets 1.0 stand for 1, where tinygltf would take it for no index at all.
void tidy(Json& value, std::size_t depth = 0) {
  if (depth > limits::kModelNesting)
    throw InputError("its JSON is nested deeper than the limit of {}", limits::kModelNesting);
  if (value.is_number_float()) {
    const double number = value.get<double>();
    if (number == std::floor(number) && std::abs(number) < 1e9) value = static_cast<int>(number);
  }
  if (value.is_object()) value.erase("extras");
  if (!value.is_structured()) return;
  for (Json& child : value) tidy(child, depth + 1);
}

/// Takes a list out, so that tinygltf does not see it.
Json take(Json& root, const char* key) {
  Json list = std::move(root[key]);
  root.erase(key);
  return list;
}

void checkFeatures(Json& root, ModelFiles& files) {
  const auto version = root.at("asset").at("version").get<std::string>();
  if (!version.starts_with("2")) throw InputError("this is glTF {:.20}, and only glTF 2 is read", version);
  const auto known = [](const std::string& name) { return std::ranges::count(kKnownExtensions, name) > 0; };
  for (const Json& name : take(root, "extensionsRequired")) {
    if (!known(name))
      throw InputError("it requires the extension {:.80}, which glowroom does not have", name.get<std::string>());
  }
  for (const Json& name : take(root, "extensionsUsed")) {
    if (!known(name)) files.skip(fmt::format("extension {:.80}", name.get<std::string>()));
  }
  if (!take(root, "animations").empty()) files.skip("animation");
  if (!take(root, "cameras").empty()) files.skip("cameras");
  root.erase("extensions");
}

/// tinygltf refuses indices that have no buffer view, as Draco's and sparse ones do not, but takes such an attribute.
void listIndicesAsAttribute(Json& root) {
  if (!root.contains("meshes")) return;
  for (Json& mesh : root["meshes"]) {
    for (Json& primitive : mesh.at("primitives")) {
      if (primitive.contains("indices")) primitive["attributes"][GltfFile::kIndices] = take(primitive, "indices");
    }
  }
}

}  // namespace

const tinygltf::Value& extensionOf(const tinygltf::ExtensionMap& extensions, std::string_view name) {
  static const tinygltf::Value kAbsent;
  const auto found = extensions.find(std::string(name));
  return found == extensions.end() ? kAbsent : found->second;
}

const tinygltf::Value& memberOf(const tinygltf::Value& object, std::string_view key) {
  return extensionOf(object.Get<tinygltf::Value::Object>(), key);
}

double numberOf(const tinygltf::Value& object, std::string_view key, double otherwise) {
  return memberOf(object, key).IsNumber() ? memberOf(object, key).GetNumberAsDouble() : otherwise;
}

int indexOf(const tinygltf::Value& object, std::string_view key, int otherwise) {
  return memberOf(object, key).IsInt() ? memberOf(object, key).GetNumberAsInt() : otherwise;
}

vec4 vectorOf(std::span<const double> numbers, vec4 rest) {
  for (int i = 0; i < 4 && i < std::ssize(numbers); ++i)
    rest[i] = static_cast<float>(std::clamp(numbers[i], -1e18, 1e18));
  return rest;
}

std::string_view sliceOf(std::string_view bytes, std::size_t offset, std::size_t length) {
  if (offset > bytes.size() || length > bytes.size() - offset) {
    throw InputError("this is not a whole model: it needs {} bytes at {}, where there are {}", length, offset,
                     bytes.size());
  }
  return bytes.substr(offset, length);
}

GltfFile::GltfFile(std::string bytes, ModelFiles& files) : files_(files), bytes_(std::move(bytes)) {
  const auto [json, binary] = splitGlb(bytes_);
  binaryChunk_ = binary;
  std::string description;
  try {
    Json root = Json::parse(json);
    tidy(root);
    checkFeatures(root, files);
    listIndicesAsAttribute(root);
    for (const Json& buffer : take(root, "buffers")) bufferSources_.push_back({buffer.value("uri", "")});
    for (const Json& image : take(root, "images")) {
      const Json view = image.value("bufferView", Json());
      imageSources_.push_back({image.value("uri", ""), view.is_number_integer() ? view.get<int>() : -1});
    }
    description = root.dump();
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    throw InputError("this is not a whole model:{:.300}", cause.substr(cause.find(']') + 1));
  }
  std::string errors;
  std::string warnings;
  if (!tinygltf::TinyGLTF().LoadASCIIFromString(&model, &errors, &warnings, description.data(), description.size(),
                                                "")) {
    throw InputError("this is not a whole model: {:.300}", errors.substr(0, errors.find('\n')));
  }
}

std::string GltfFile::fetch(const std::string& uri) {
  if (!uri.starts_with("data:")) return files_.read(files_.has(uri) ? uri : percentDecoded(uri));
  // Whatever type it claims, since tinygltf knows only some.
  const std::string plain = "data:application/octet-stream;base64" + uri.substr(std::min(uri.find(','), uri.size()));
  std::vector<unsigned char> bytes;
  std::string type;
  if (!tinygltf::DecodeDataURI(&bytes, type, plain, 0, false)) throw InputError("the data in it is not base64");
  return {bytes.begin(), bytes.end()};
}

std::string_view GltfFile::buffer(int index) {
  const Source& source = itemAt(bufferSources_, index, "buffer");
  if (source.uri.empty()) return index == 0 ? binaryChunk_ : std::string_view();
  if (!buffers_.contains(index)) {
    buffers_[index] = fetch(source.uri);
    account(buffers_[index].size(), 1);
  }
  return buffers_[index];
}

std::string_view GltfFile::bufferView(int index) {
  const tinygltf::BufferView& view = itemAt(model.bufferViews, index, "buffer view");
  const tinygltf::Value& meshopt = extensionOf(view.extensions, "EXT_meshopt_compression");
  if (!meshopt.IsObject()) return sliceOf(buffer(view.buffer), view.byteOffset, view.byteLength);
  if (!decompressed_.contains(index)) decompressed_.emplace(index, decompress(meshopt));
  return decompressed_[index];
}

std::string_view GltfFile::decompress(const tinygltf::Value& meshopt) {
  const auto size = [&](const char* key) { return static_cast<std::size_t>(indexOf(meshopt, key, 0)); };
  const std::string_view packed = sliceOf(buffer(indexOf(meshopt, "buffer")), size("byteOffset"), size("byteLength"));
  const auto& mode = memberOf(meshopt, "mode").Get<std::string>();
  const auto& filter = memberOf(meshopt, "filter").Get<std::string>();
  const std::size_t count = size("count");
  const std::size_t stride = size("byteStride");

  // The extension's own conditions, which the library takes on trust.
  const bool indices = (stride == 2 || stride == 4) && (mode == "INDICES" || (mode == "TRIANGLES" && count % 3 == 0));
  const bool vertices = mode == "ATTRIBUTES" && stride > 0 && stride <= 256 && stride % 4 == 0;
  const auto unfilter = filter == "OCTAHEDRAL" && stride <= 8   ? meshopt_decodeFilterOct
                        : filter == "QUATERNION" && stride == 8 ? meshopt_decodeFilterQuat
                        : filter == "EXPONENTIAL"               ? meshopt_decodeFilterExp
                                                                : nullptr;
  const bool filterFits = filter.empty() || filter == "NONE" || (vertices && unfilter != nullptr);
  int (*decode)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t) = meshopt_decodeVertexBuffer;
  if (mode == "TRIANGLES") decode = meshopt_decodeIndexBuffer;
  if (mode == "INDICES") decode = meshopt_decodeIndexSequence;
  const std::span<char> data = allocate(count, stride);
  if (!(indices || vertices) || !filterFits ||
      decode(data.data(), count, stride, reinterpret_cast<const unsigned char*>(packed.data()), packed.size()) != 0) {
    throw InputError("this is not a whole model: its EXT_meshopt_compression data is damaged");
  }
  if (unfilter != nullptr) unfilter(data.data(), count, stride);
  return {data.data(), data.size()};
}

std::shared_ptr<const Image> GltfFile::image(int index, PictureUse use) {
  const Source& source = itemAt(imageSources_, index, "image");
  const bool inside = source.uri.empty() || source.uri.starts_with("data:");
  return files_.texture(inside ? fmt::format("number {}", index) : source.uri, use, [&] {
    return source.uri.empty() ? std::string(bufferView(source.bufferView)) : fetch(source.uri);
  });
}

void GltfFile::account(std::size_t count, std::size_t bytesEach) {
  constexpr std::size_t kLimit = 2 * limits::kAssetBytes;
  if (count > kLimit || bytesEach > kLimit || (allocated_ += count * bytesEach) > kLimit) {
    throw InputError("its data comes to more than the limit of {} MB", kLimit / limits::kMegabyte);
  }
}

std::span<char> GltfFile::allocate(std::size_t count, std::size_t bytesEach) {
  account(count, bytesEach);
  return allocations_.emplace_back(count * bytesEach);
}

}  // namespace glowroom
