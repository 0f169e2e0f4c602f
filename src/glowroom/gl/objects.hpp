// Move-only owners of OpenGL objects. Each takes a label, which frame debuggers show.
#pragma once

#include <glad/gl.h>

#include <initializer_list>
#include <span>
#include <string_view>
#include <utility>

#include "glowroom/core/image.hpp"

namespace glowroom::gl {

/// Owns one object of the given kind (GL_TEXTURE, GL_BUFFER and so on).
class Object {
 public:
  Object() = default;
  Object(GLenum kind, GLuint id, std::string_view label);
  Object(Object&& other) noexcept : kind_(other.kind_), id_(std::exchange(other.id_, 0)) {}
  Object& operator=(Object&& other) noexcept {
    std::swap(kind_, other.kind_);
    std::swap(id_, other.id_);
    return *this;
  }
  ~Object();

  [[nodiscard]] GLuint id() const { return id_; }
  /// How many exist in the process: for finding leaks.
  static int liveCount();

 private:
  GLenum kind_ = GL_NONE;
  GLuint id_ = 0;
};

/// High-range colour in half the memory, and half the time, of the default format: see common/packing.glsl.
inline constexpr GLenum kPackedColor = GL_R11F_G11F_B10F;

struct TextureShape {
  GLenum format = GL_RGBA16F;
  ivec2 size{0};
  GLenum target = GL_TEXTURE_2D;
  int layers = 1;  ///< of an array or a 3D texture; samples of a multisample texture
  bool mipmaps = false;
  bool operator==(const TextureShape&) const = default;
};

class Texture {
 public:
  Texture() = default;
  Texture(std::string_view label, const TextureShape& shape);
  /// With mipmaps. Bytes are decoded from sRGB on reading if `srgb` is set.
  Texture(std::string_view label, const Image& image, bool srgb);

  /// Makes the texture anew if its shape differs, and then returns true.
  bool ensure(std::string_view label, const TextureShape& shape);
  void upload(GLenum channels, GLenum type, const void* pixels) const;
  void clear(vec4 value) const;

  [[nodiscard]] GLuint id() const { return object_.id(); }
  [[nodiscard]] ivec2 size() const { return shape_.size; }
  [[nodiscard]] const TextureShape& shape() const { return shape_; }

 private:
  Object object_;
  TextureShape shape_;
};

class Buffer {
 public:
  Buffer() = default;
  explicit Buffer(std::string_view label);

  /// Replaces the store, so that the GPU may go on reading the old one.
  template <class Range>
  void upload(const Range& items, GLenum usage = GL_STREAM_DRAW) const {
    const auto bytes = std::as_bytes(std::span(items));
    glNamedBufferData(id(), static_cast<GLsizeiptr>(bytes.size()), bytes.data(), usage);
  }
  [[nodiscard]] GLuint id() const { return object_.id(); }

 private:
  Object object_;
};

/// A buffer that shaders read as a row of texels.
class TexelBuffer {
 public:
  TexelBuffer(std::string_view label, GLenum format);

  /// Returns the texture.
  template <class Range>
  [[nodiscard]] GLuint upload(const Range& items) const {
    buffer_.upload(items);
    return texture_.id();
  }

 private:
  Buffer buffer_;
  Object texture_;
};

class VertexArray {
 public:
  VertexArray() = default;
  /// Attribute i is `widths[i]` floats, packed in that order. With `perInstance`, each item serves a whole instance.
  VertexArray(std::string_view label, const Buffer& buffer, std::initializer_list<int> widths,
              bool perInstance = false);
  /// With no attributes, for shaders that make their own vertices.
  explicit VertexArray(std::string_view label);

  void setIndices(const Buffer& indices) const { glVertexArrayElementBuffer(object_.id(), indices.id()); }
  void bind() const { glBindVertexArray(object_.id()); }

 private:
  Object object_;
};

class Framebuffer {
 public:
  explicit Framebuffer(std::string_view label);

  /// `layer` picks the face of a cube.
  void attach(std::initializer_list<GLuint> colors, GLuint depth = 0, int layer = -1) const;
  [[nodiscard]] GLuint id() const { return object_.id(); }

 private:
  Object object_;
};

/// A texture to draw into, with its framebuffer.
class Target {
 public:
  explicit Target(std::string_view label) : label_(label), framebuffer_(label) {}

  /// Returns true if the texture was made anew.
  bool ensure(GLenum format, ivec2 size);
  [[nodiscard]] const Texture& texture() const { return texture_; }
  [[nodiscard]] const Framebuffer& framebuffer() const { return framebuffer_; }
  [[nodiscard]] GLuint id() const { return texture_.id(); }
  [[nodiscard]] ivec2 size() const { return texture_.size(); }

 private:
  std::string_view label_;
  Texture texture_;
  Framebuffer framebuffer_;
};

}  // namespace glowroom::gl
