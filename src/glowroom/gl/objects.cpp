#include "glowroom/gl/objects.hpp"

#include <array>
#include <atomic>
#include <bit>

namespace glowroom::gl {
namespace {

std::atomic<int> liveObjects = 0;

GLuint create(void(GLAD_API_PTR* function)(GLsizei, GLuint*)) {
  GLuint id = 0;
  function(1, &id);
  return id;
}

}  // namespace

Object::Object(GLenum kind, GLuint id, std::string_view label) : kind_(kind), id_(id) {
  glObjectLabel(kind, id, static_cast<GLsizei>(label.size()), label.data());
  ++liveObjects;
}

Object::~Object() {
  if (id_ == 0) return;
  --liveObjects;
  switch (kind_) {
    case GL_TEXTURE: glDeleteTextures(1, &id_); break;
    case GL_BUFFER: glDeleteBuffers(1, &id_); break;
    case GL_FRAMEBUFFER: glDeleteFramebuffers(1, &id_); break;
    case GL_VERTEX_ARRAY: glDeleteVertexArrays(1, &id_); break;
    case GL_SAMPLER: glDeleteSamplers(1, &id_); break;
    case GL_QUERY: glDeleteQueries(1, &id_); break;
    case GL_SHADER: glDeleteShader(id_); break;
    default: glDeleteProgram(id_); break;
  }
}

int Object::liveCount() { return liveObjects; }

Texture::Texture(std::string_view label, const TextureShape& shape) : shape_(shape) {
  GLuint id = 0;
  glCreateTextures(shape.target, 1, &id);
  object_ = Object(GL_TEXTURE, id, label);
  const ivec2 size = shape.size;
  const int levels = shape.mipmaps ? static_cast<int>(std::bit_width<unsigned>(std::max(size.x, size.y))) : 1;
  if (shape.target == GL_TEXTURE_2D_MULTISAMPLE) {
    glTextureStorage2DMultisample(id, shape.layers, shape.format, size.x, size.y, GL_TRUE);
  } else if (shape.target == GL_TEXTURE_2D_ARRAY || shape.target == GL_TEXTURE_3D) {
    glTextureStorage3D(id, levels, shape.format, size.x, size.y, shape.layers);
  } else {
    glTextureStorage2D(id, levels, shape.format, size.x, size.y);
  }
}

Texture::Texture(std::string_view label, const Image& image, bool srgb) {
  const GLenum byteFormat = srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8;
  ensure(label, {.format = image.highRange() ? GL_RGBA16F : byteFormat, .size = image.size, .mipmaps = true});
  if (image.highRange()) {
    upload(GL_RGB, GL_FLOAT, image.radiance.data());
  } else {
    upload(GL_RGBA, GL_UNSIGNED_BYTE, image.bytes.data());
  }
  glGenerateTextureMipmap(id());
}

bool Texture::ensure(std::string_view label, const TextureShape& shape) {
  if (id() != 0 && shape == shape_) return false;
  *this = Texture(label, shape);
  return true;
}

void Texture::upload(GLenum channels, GLenum type, const void* pixels) const {
  if (shape_.target == GL_TEXTURE_2D) {
    glTextureSubImage2D(id(), 0, 0, 0, shape_.size.x, shape_.size.y, channels, type, pixels);
  } else {
    glTextureSubImage3D(id(), 0, 0, 0, 0, shape_.size.x, shape_.size.y, shape_.layers, channels, type, pixels);
  }
}

void Texture::clear(vec4 value) const { glClearTexImage(id(), 0, GL_RGBA, GL_FLOAT, &value); }

Buffer::Buffer(std::string_view label) : object_(GL_BUFFER, create(glCreateBuffers), label) {}

TexelBuffer::TexelBuffer(std::string_view label, GLenum format) : buffer_(label) {
  GLuint id = 0;
  glCreateTextures(GL_TEXTURE_BUFFER, 1, &id);
  texture_ = Object(GL_TEXTURE, id, label);
  buffer_.upload(std::array<vec4, 1>{});
  glTextureBuffer(id, format, buffer_.id());
}

VertexArray::VertexArray(std::string_view label) : object_(GL_VERTEX_ARRAY, create(glCreateVertexArrays), label) {}

VertexArray::VertexArray(std::string_view label, const Buffer& buffer, std::initializer_list<int> widths,
                         bool perInstance)
    : VertexArray(label) {
  const GLuint id = object_.id();
  GLuint attribute = 0;
  GLuint offset = 0;
  for (const int width : widths) {
    glEnableVertexArrayAttrib(id, attribute);
    glVertexArrayAttribFormat(id, attribute, width, GL_FLOAT, GL_FALSE, offset);
    glVertexArrayAttribBinding(id, attribute++, 0);
    offset += width * sizeof(float);
  }
  glVertexArrayVertexBuffer(id, 0, buffer.id(), 0, static_cast<GLsizei>(offset));
  glVertexArrayBindingDivisor(id, 0, perInstance ? 1 : 0);
}

Framebuffer::Framebuffer(std::string_view label) : object_(GL_FRAMEBUFFER, create(glCreateFramebuffers), label) {}

void Framebuffer::attach(std::initializer_list<GLuint> colors, GLuint depth, int layer) const {
  constexpr std::array<GLenum, 4> kSlots{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1, GL_COLOR_ATTACHMENT2,
                                         GL_COLOR_ATTACHMENT3};
  GLsizei count = 0;
  for (const GLuint color : colors) {
    if (layer < 0) {
      glNamedFramebufferTexture(id(), kSlots.at(count++), color, 0);
    } else {
      glNamedFramebufferTextureLayer(id(), kSlots.at(count++), color, 0, layer);
    }
  }
  glNamedFramebufferDrawBuffers(id(), count, kSlots.data());
  glNamedFramebufferTexture(id(), GL_DEPTH_ATTACHMENT, depth, 0);
}

bool Target::ensure(GLenum format, ivec2 size) {
  if (!texture_.ensure(label_, {.format = format, .size = size})) return false;
  framebuffer_.attach({texture_.id()});
  return true;
}

}  // namespace glowroom::gl
