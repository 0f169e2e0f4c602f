#include "glowroom/gl/device.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace glowroom::gl {
namespace {

void enable(GLenum capability, bool on) { (on ? glEnable : glDisable)(capability); }

Object samplerOf(GLint minify, GLint wrap) {
  return makeSampler(minify, minify == GL_NEAREST ? GL_NEAREST : GL_LINEAR, wrap, wrap);
}

}  // namespace

Object makeSampler(GLint minify, GLint magnify, GLint wrapS, GLint wrapT) {
  GLuint id = 0;
  glCreateSamplers(1, &id);
  glSamplerParameteri(id, GL_TEXTURE_MIN_FILTER, minify);
  glSamplerParameteri(id, GL_TEXTURE_MAG_FILTER, magnify);
  glSamplerParameteri(id, GL_TEXTURE_WRAP_S, wrapS);
  glSamplerParameteri(id, GL_TEXTURE_WRAP_T, wrapT);
  glSamplerParameteri(id, GL_TEXTURE_WRAP_R, GL_CLAMP_TO_EDGE);
  return {GL_SAMPLER, id, "sampler"};
}

Device::Device(GLADloadfunc load) {
  if (glowroom_gladLoadGL(load) < GLAD_MAKE_VERSION(4, 5))
    throw std::runtime_error("glowroom needs an OpenGL 4.5 context");
  software = std::string_view(reinterpret_cast<const char*>(glGetString(GL_RENDERER))).starts_with("llvmpipe");
  noAttributes_ = VertexArray("no attributes");
  samplers_ = {samplerOf(GL_NEAREST, GL_CLAMP_TO_EDGE), samplerOf(GL_LINEAR, GL_CLAMP_TO_EDGE),
               samplerOf(GL_LINEAR_MIPMAP_LINEAR, GL_CLAMP_TO_EDGE), samplerOf(GL_LINEAR_MIPMAP_LINEAR, GL_REPEAT),
               samplerOf(GL_LINEAR, GL_CLAMP_TO_BORDER)};
}

void Device::beginPass(const Framebuffer& framebuffer, ivec2 size, const PassState& state) const {
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer.id());
  // Only the first viewport: the plain calls would set all of a host's.
  glViewportIndexedf(0, 0, 0, static_cast<float>(size.x), static_cast<float>(size.y));
  const ivec4 region = state.region;
  (region.z > region.x ? glEnablei : glDisablei)(GL_SCISSOR_TEST, 0);
  if (region.z > region.x) glScissorIndexed(0, region.x, region.y, region.z - region.x, region.w - region.y);
  glDisable(GL_CULL_FACE);

  enable(GL_DEPTH_TEST, state.depth != Depth::Off);
  glDepthFunc(state.depth == Depth::Write ? GL_ALWAYS : GL_LEQUAL);
  glDepthMask(state.depth == Depth::Test ? GL_FALSE : GL_TRUE);

  enable(GL_BLEND, state.blend != Blend::Off);
  glBlendEquation(state.blend == Blend::Max ? GL_MAX : state.blend == Blend::Min ? GL_MIN : GL_FUNC_ADD);
  if (state.blend == Blend::Multiply) {
    glBlendFunc(GL_ZERO, GL_SRC_COLOR);
  } else {
    glBlendFunc(GL_ONE, state.blend == Blend::Over ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE);
  }
}

void Device::clear(const Framebuffer& framebuffer, ivec4 region) const {
  constexpr std::array<float, 4> kNothing{};
  beginPass(framebuffer, ivec2(1), {.depth = Depth::Write, .region = region});
  glClearNamedFramebufferfv(framebuffer.id(), GL_COLOR, 0, kNothing.data());
  glClearNamedFramebufferfv(framebuffer.id(), GL_DEPTH, 0, kNothing.data());
}

void Device::setBlock(GLuint slot, std::string_view name, std::span<const std::byte> bytes) {
  auto found = blocks_.find(name);
  if (found == blocks_.end()) {
    shaders.noteBlockSize(std::string(name) + "Block", bytes.size());
    found = blocks_.try_emplace(name, name).first;
    found->second.upload(bytes, GL_DYNAMIC_DRAW);
  } else {
    glNamedBufferSubData(found->second.id(), 0, static_cast<GLsizeiptr>(bytes.size()), bytes.data());
  }
  glBindBufferBase(GL_UNIFORM_BUFFER, slot, found->second.id());
}

void Device::bind(TextureUnit unit, GLuint texture, Sampling sampling) const {
  bind(unit, texture, samplers_.at(static_cast<std::size_t>(sampling)));
}

void Device::bind(TextureUnit unit, GLuint texture, const Object& sampler) {
  if (texture == 0) return;
  glBindTextureUnit(unit.index, texture);
  glBindSampler(unit.index, sampler.id());
}

void Device::draw(GLenum mode, int vertices, int instances) const {
  noAttributes_.bind();
  glDrawArraysInstanced(mode, 0, vertices, instances);
}

void throwOnError() {
  const GLenum error = glGetError();
  if (error == GL_NO_ERROR) return;
  if (error == GL_OUT_OF_MEMORY) throw std::runtime_error("the GPU has too little memory for a picture of this size");
  const char* cause = error == GL_INVALID_FRAMEBUFFER_OPERATION ? "a framebuffer is incomplete" : "a call was refused";
  throw std::runtime_error(fmt::format("OpenGL error {:#06x}: {}, so the picture may be wrong", error, cause));
}

void cullBackFaces(bool mirrored) {
  glEnable(GL_CULL_FACE);
  glCullFace(GL_BACK);
  glFrontFace(mirrored ? GL_CW : GL_CCW);
}

}  // namespace glowroom::gl
