// GLSL's types as C++ sees them in the .h files of shaders/: see shaders/common/interface.h.
#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string_view>

#include "glowroom/core/math.hpp"

namespace glowroom::gl {

/// No shader may use more, since these are all that StateGuard saves.
inline constexpr unsigned kTextureUnits = 14;
inline constexpr unsigned kUniformSlots = 3;

struct TextureUnit {
  constexpr explicit TextureUnit(unsigned index) : index(index) {
    if (index >= kTextureUnits) throw std::out_of_range("raise kTextureUnits");
  }
  unsigned index;
};

template <class Uniforms>
struct UniformBlock {
  constexpr UniformBlock(unsigned slot, std::string_view name) : slot(slot), name(name) {
    if (slot >= kUniformSlots) throw std::out_of_range("raise kUniformSlots");
  }
  unsigned slot;
  std::string_view name;
};

}  // namespace glowroom::gl

// Aligned as the std140 layout has them (OpenGL 4.5, section 7.6.2.2). A scalar may follow a vec3 in its fourth place.
namespace glowroom::glsl {

using glm::clamp;
using glm::max;

using bool32 = std::uint32_t;
using vec2 [[gnu::aligned(8)]] = glm::vec2;
using ivec2 [[gnu::aligned(8)]] = glm::ivec2;
using vec3 [[gnu::aligned(16)]] = glm::vec3;
using ivec3 [[gnu::aligned(16)]] = glm::ivec3;
using vec4 [[gnu::aligned(16)]] = glm::vec4;
using mat4 [[gnu::aligned(16)]] = glm::mat4;

/// Each column takes the room of a vec4.
struct alignas(16) PaddedMat3 {
  PaddedMat3(const glm::mat3& matrix = glm::mat3(1)) : columns(matrix) {}
  glm::mat3x4 columns;
};
using mat3 = PaddedMat3;

/// Copies as many items as fit into one of a block's arrays, and returns that number.
template <class Array, class Items, class Convert = std::identity>
int fill(Array& array, const Items& items, Convert convert = {}) {
  const std::size_t count = std::min(std::size(array), std::size(items));
  for (std::size_t i = 0; i < count; ++i) array[i] = convert(items[i]);
  return static_cast<int>(count);
}

}  // namespace glowroom::glsl

#define SHARED_BEGIN(space) namespace glowroom::glsl::space {
#define SHARED_END }
#define SHARED_USING(space, name) using space::name;
#define STD140 alignas(16)
#define FUNCTION inline
#define UNIFORM_BLOCK(slot, Type, name) inline constexpr gl::UniformBlock<Type> name(slot, #name)
#define TEXTURE(unit, type, name) inline constexpr gl::TextureUnit name(unit)
