#include "glowroom/io/model/gltf_accessors.hpp"

#include <draco/compression/decode.h>

#include <cstring>

namespace glowroom {
namespace {

/// Calls `action` with a zero of that component type.
template <class Action>
double withComponent(int type, const Action& action) {
  switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return action(std::int8_t{});
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return action(std::uint8_t{});
    case TINYGLTF_COMPONENT_TYPE_SHORT: return action(std::int16_t{});
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return action(std::uint16_t{});
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return action(std::uint32_t{});
    case TINYGLTF_COMPONENT_TYPE_FLOAT: return action(float{});
    default: throw InputError("this is not a whole model: {} is not a type of component", type);
  }
}

std::size_t sizeOf(int type) {
  return static_cast<std::size_t>(withComponent(type, [](auto zero) { return sizeof zero; }));
}

double scaleOf(const tinygltf::Accessor& source) {
  if (!source.normalized || source.componentType == TINYGLTF_COMPONENT_TYPE_FLOAT) return 1;
  return 1 / withComponent(source.componentType, [](auto zero) { return std::numeric_limits<decltype(zero)>::max(); });
}

/// An accessor over part of a buffer view. A stride of 0 means that the elements are packed.
Accessor over(std::string_view view, std::size_t offset, Accessor accessor) {
  const std::size_t element = sizeOf(accessor.componentType) * accessor.components;
  if (accessor.stride == 0) accessor.stride = element;
  // Cut short so that the product cannot overflow; it is still too much for the view.
  const std::size_t count = std::min(accessor.count, view.size() + 1);
  accessor.bytes = sliceOf(view, offset, count == 0 ? 0 : (count - 1) * accessor.stride + element);
  return accessor;
}

}  // namespace

double Accessor::at(std::size_t element, int component) const {
  if (element >= count || component >= components) {
    throw InputError("this is not a whole model: it reads item {} of a list of {}", element, count);
  }
  const double stored = withComponent(componentType, [&](auto value) {
    std::memcpy(&value, &bytes[element * stride + component * sizeof value], sizeof value);
    return value;
  });
  return scale == 1 ? stored : std::max(stored * scale, -1.0);
}

std::size_t Accessor::indexAt(std::size_t element, int component) const {
  const double index = at(element, component);
  if (!(index >= 0 && index < 0x1p32)) throw InputError("this is not a whole model: {} is not an index", index);
  return static_cast<std::size_t>(index);
}

vec4 Accessor::vectorAt(std::size_t element, vec4 rest) const {
  for (int i = 0; i < std::min(components, 4); ++i) rest[i] = static_cast<float>(at(element, i));
  return rest;
}

const Accessor& GltfAccessors::get(int index) {
  if (!accessors_.contains(index)) accessors_.emplace(index, read(itemAt(file_.model.accessors, index, "accessor")));
  return accessors_.at(index);
}

Accessor GltfAccessors::read(const tinygltf::Accessor& source) {
  Accessor accessor{
      {}, source.count, 0, source.componentType, tinygltf::GetNumComponentsInType(source.type), scaleOf(source)};
  if (source.bufferView >= 0) {
    const std::string_view view = file_.bufferView(source.bufferView);
    accessor.stride = file_.model.bufferViews[source.bufferView].byteStride;
    accessor = over(view, source.byteOffset, accessor);
    if (!source.sparse.isSparse) return accessor;
  }
  // A copy to make the changes in. With no buffer view, it starts as zeros.
  const std::size_t element = sizeOf(accessor.componentType) * accessor.components;
  const std::span<char> packed = file_.allocate(accessor.count, element);
  for (std::size_t i = 0; i < accessor.count && source.bufferView >= 0; ++i) {
    std::memcpy(&packed[i * element], &accessor.bytes[i * accessor.stride], element);
  }
  accessor.bytes = {packed.data(), packed.size()};
  accessor.stride = element;
  if (source.sparse.isSparse) applySparse(source, packed, accessor);
  return accessor;
}

void GltfAccessors::applySparse(const tinygltf::Accessor& source, std::span<char> packed, const Accessor& accessor) {
  const auto& sparse = source.sparse;
  const auto count = static_cast<std::size_t>(sparse.count);
  const Accessor places = over(file_.bufferView(sparse.indices.bufferView), sparse.indices.byteOffset,
                               {{}, count, 0, sparse.indices.componentType, 1});
  const Accessor values = over(file_.bufferView(sparse.values.bufferView), sparse.values.byteOffset,
                               {{}, count, 0, accessor.componentType, accessor.components});
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t offset = places.indexAt(i) * accessor.stride;
    sliceOf(accessor.bytes, offset, accessor.stride);
    std::memcpy(&packed[offset], &values.bytes[i * values.stride], values.stride);
  }
}

const Attributes& GltfAccessors::of(const tinygltf::Primitive& primitive) {
  if (const auto known = primitives_.find(&primitive); known != primitives_.end()) return known->second;
  const tinygltf::Value& draco = extensionOf(primitive.extensions, "KHR_draco_mesh_compression");
  Attributes attributes = draco.IsObject() ? decodeDraco(primitive, draco) : Attributes{};
  for (const auto& [name, index] : primitive.attributes) {
    if (!attributes.contains(name)) attributes[name] = get(index);
  }
  return primitives_[&primitive] = std::move(attributes);
}

Attributes GltfAccessors::decodeDraco(const tinygltf::Primitive& primitive, const tinygltf::Value& draco) {
  const std::string_view packed = file_.bufferView(indexOf(draco, "bufferView"));
  draco::DecoderBuffer buffer;
  buffer.Init(packed.data(), packed.size());
  const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
  if (!decoded.ok())
    throw InputError("this is not a whole model: its Draco data is damaged: {}", decoded.status().error_msg());
  draco::Mesh& mesh = *decoded.value();

  Attributes attributes;
  for (const auto& [name, index] : primitive.attributes) {
    const int place = mesh.GetAttributeIdByUniqueId(indexOf(memberOf(draco, "attributes"), name));
    if (place < 0) continue;
    draco::PointAttribute& values = *mesh.attribute(place);
    values.set_normalized(false);  // the accessor has the say
    const int components = std::clamp<int>(values.num_components(), 1, 4);
    const std::size_t stride = sizeof(float) * components;
    const std::span<char> data = file_.allocate(mesh.num_points(), stride);
    for (draco::PointIndex point(0); point < mesh.num_points(); ++point) {
      std::array<float, 4> value{};
      values.ConvertValue(values.mapped_index(point), static_cast<std::int8_t>(components), value.data());
      std::memcpy(&data[point.value() * stride], value.data(), stride);
    }
    attributes[name] = {
        {data.data(), data.size()},    mesh.num_points(), stride,
        TINYGLTF_COMPONENT_TYPE_FLOAT, components,        scaleOf(itemAt(file_.model.accessors, index, "accessor"))};
  }

  const std::span<char> data = file_.allocate(mesh.num_faces(), sizeof(glm::uvec3));
  for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
    const auto& [a, b, c] = mesh.face(face);
    const std::array<std::uint32_t, 3> corners{a.value(), b.value(), c.value()};
    std::memcpy(&data[face.value() * sizeof corners], corners.data(), sizeof corners);
  }
  attributes[GltfFile::kIndices] = {{data.data(), data.size()},
                                    std::size_t{3} * mesh.num_faces(),
                                    sizeof(std::uint32_t),
                                    TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT,
                                    1};
  return attributes;
}

}  // namespace glowroom
