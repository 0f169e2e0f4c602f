#include "support/models.hpp"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

namespace glowroom {
namespace {

constexpr std::array<unsigned, 6> kSquareIndices{0, 1, 2, 0, 2, 3};

template <class Number>
std::string bytesOf(const std::vector<double>& numbers) {
  const std::vector<Number> converted(numbers.begin(), numbers.end());
  return {reinterpret_cast<const char*>(converted.data()), sizeof(Number) * converted.size()};
}

std::string word(std::size_t number) { return bytesOf<std::uint32_t>({static_cast<double>(number)}); }

int appended(Json& list, Json item) {
  list.push_back(std::move(item));
  return static_cast<int>(list.size()) - 1;
}

}  // namespace

std::string base64(std::string_view bytes) {
  std::string text;
  for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
    const auto byte = [&](std::size_t i) { return i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0; };
    text +=
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[(byte(bit / 8) << 8 | byte(bit / 8 + 1)) >>
                                                                               (10 - bit % 8) &
                                                                           63];
  }
  return text + std::string(-text.size() % 4, '=');
}

Gltf::Gltf()
    : json(Json::parse(R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"metallicFactor": 0, "baseColorTexture": {"index": 0}}}]})")) {
  attributes()["POSITION"] = addAccessor(kSquareCorners, "VEC3");
  attributes()["NORMAL"] = addAccessor({0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1}, "VEC3");
  attributes()["TEXCOORD_0"] = addAccessor(kSquareUvs, "VEC2");
  primitive()["indices"] = addAccessor({kSquareIndices.begin(), kSquareIndices.end()}, "SCALAR", UnsignedShort);
  addTexture(asPng(quarters()));
}

int Gltf::addView(std::string_view bytes) {
  const std::size_t offset = buffer_.size();
  buffer_.append(bytes).append(-bytes.size() % 4, '\0');
  return appended(json["bufferViews"], {{"buffer", 0}, {"byteOffset", offset}, {"byteLength", bytes.size()}});
}

int Gltf::addAccessor(const std::vector<double>& numbers, const std::string& type, Component component,
                      bool normalized) {
  const std::map<Component, std::string (*)(const std::vector<double>&)> writers{
      {Byte, bytesOf<std::int8_t>},          {UnsignedByte, bytesOf<std::uint8_t>},
      {Short, bytesOf<std::int16_t>},        {UnsignedShort, bytesOf<std::uint16_t>},
      {UnsignedInt, bytesOf<std::uint32_t>}, {Float, bytesOf<float>}};
  const std::size_t each = type == "SCALAR" ? 1 : type == "MAT4" ? 16 : type.back() - '0';
  const int view = addView(writers.at(component)(numbers));
  return appended(json["accessors"], {{"bufferView", view},
                                      {"componentType", component},
                                      {"normalized", normalized},
                                      {"count", numbers.size() / each},
                                      {"type", type}});
}

int Gltf::addTexture(std::string_view file) {
  const int view = addView(file);
  return appended(json["textures"],
                  {{"source", appended(json["images"], {{"bufferView", view}, {"mimeType", "image/png"}})}});
}

void Gltf::require(const std::string& extension) {
  for (const char* list : {"extensionsUsed", "extensionsRequired"}) json[list].push_back(extension);
}

void Gltf::compressWithMeshopt() {
  require("EXT_meshopt_compression");
  meshopt_encodeVertexVersion(0);
  for (int index = 0; index < 4; ++index) {
    const std::size_t length = json["bufferViews"][index]["byteLength"];
    const std::size_t count = index < 3 ? 4 : 6;
    const char* data = &buffer_[json["bufferViews"][index]["byteOffset"]];
    std::vector<unsigned char> packed(1024);
    packed.resize(index < 3 ? meshopt_encodeVertexBuffer(packed.data(), packed.size(), data, count, length / count)
                            : meshopt_encodeIndexBuffer(packed.data(), packed.size(), kSquareIndices.data(), count));
    const int view = addView({reinterpret_cast<const char*>(packed.data()), packed.size()});
    Json extension = json["bufferViews"][view];
    extension.update(
        {{"count", count}, {"byteStride", length / count}, {"mode", index < 3 ? "ATTRIBUTES" : "TRIANGLES"}});
    json["bufferViews"][index].update({{"buffer", 1}, {"extensions", {{"EXT_meshopt_compression", extension}}}});
  }
  json["buffers"][1] = {{"byteLength", 4096}, {"extensions", {{"EXT_meshopt_compression", {{"fallback", true}}}}}};
}

void Gltf::compressWithDraco() {
  require("KHR_draco_mesh_compression");
  draco::TriangleSoupMeshBuilder builder;
  builder.Start(2);
  Json ids;
  for (const auto& [name, kind, numbers, each] :
       {std::tuple("POSITION", draco::GeometryAttribute::POSITION, kSquareCorners, 3),
        {"TEXCOORD_0", draco::GeometryAttribute::TEX_COORD, kSquareUvs, 2}}) {
    const std::vector<float> values(numbers.begin(), numbers.end());
    const int id = ids[name] = builder.AddAttribute(kind, static_cast<std::int8_t>(each), draco::DT_FLOAT32);
    for (unsigned face = 0; face < 2; ++face) {
      const unsigned* corners = &kSquareIndices.at(3 * face);
      builder.SetAttributeValuesForFace(id, draco::FaceIndex(face), &values[each * corners[0]],
                                        &values[each * corners[1]], &values[each * corners[2]]);
    }
  }
  draco::EncoderBuffer packed;
  EXPECT_TRUE(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &packed).ok());
  const int view = addView({packed.data(), packed.size()});
  primitive()["extensions"]["KHR_draco_mesh_compression"] = {{"bufferView", view}, {"attributes", ids}};
  attributes().erase("NORMAL");
  for (Json& accessor : json["accessors"]) accessor.erase("bufferView");
}

std::string Gltf::asGlb() const {
  Json whole = json;
  whole["buffers"][0] = {{"byteLength", buffer_.size()}};
  std::string text = whole.dump();
  text.append(-text.size() % 4, ' ');
  const std::string chunks = word(text.size()) + "JSON" + text + word(buffer_.size()) + "BIN" + '\0' + buffer_;
  return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
}

std::string Gltf::asText() const {
  Json whole = json;
  whole["buffers"][0] = {{"byteLength", buffer_.size()},
                         {"uri", "data:application/octet-stream;base64," + base64(buffer_)}};
  return whole.dump(1);
}

}  // namespace glowroom
