#include "glowroom/gl/device.hpp"

#include <stdexcept>

namespace glowroom::gl {
namespace {

void enable(GLenum capability, bool on) { (on ? glEnable : glDisable)(capability); }

Object makeSampler(GLint minify, GLint wrap) {
  GLuint id = 0;
  glCreateSamplers(1, &id);
  glSamplerParameteri(id, GL_TEXTURE_MIN_FILTER, minify);
  glSamplerParameteri(id, GL_TEXTURE_MAG_FILTER, minify == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
  glSamplerParameteri(id, GL_TEXTURE_WRAP_S, wrap);
  glSamplerParameteri(id, GL_TEXTURE_WRAP_T, wrap);
  return {GL_SAMPLER, id, "sampler"};
}

}  // namespace

Device::Device(GLADloadfunc load) {
  if (glowroom_gladLoadGL(load) < GLAD_MAKE_VERSION(4, 5))
    throw std::runtime_error("glowroom needs an OpenGL 4.5 context");
  software = std::string_view(reinterpret_cast<const char*>(glGetString(GL_RENDERER))).starts_with("llvmpipe");
  noAttributes_ = VertexArray("no attributes");
  samplers_ = {makeSampler(GL_NEAREST, GL_CLAMP_TO_EDGE), makeSampler(GL_LINEAR, GL_CLAMP_TO_EDGE),
               makeSampler(GL_LINEAR_MIPMAP_LINEAR, GL_CLAMP_TO_EDGE), makeSampler(GL_LINEAR_MIPMAP_LINEAR, GL_REPEAT),
               makeSampler(GL_LINEAR, GL_CLAMP_TO_BORDER)};
}

void Device::beginPass(const Framebuffer& framebuffer, ivec2 size, const PassState& state) const {
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer.id());
  glViewport(0, 0, size.x, size.y);
  const ivec4 region = state.region;
  enable(GL_SCISSOR_TEST, region.z > region.x);
  if (region.z > region.x) glScissor(region.x, region.y, region.z - region.x, region.w - region.y);
  glDisable(GL_CULL_FACE);

  enable(GL_DEPTH_TEST, state.depth != Depth::Off);
  glDepthFunc(state.depth == Depth::Write ? GL_ALWAYS : GL_LEQUAL);
  glDepthMask(state.depth == Depth::Test ? GL_FALSE : GL_TRUE);

  enable(GL_BLEND, state.blend != Blend::Off);
  glBlendEquation(state.blend == Blend::Max ? GL_MAX : state.blend == Blend::Min ? GL_MIN : GL_FUNC_ADD);
  glBlendFunc(GL_ONE, state.blend == Blend::Over ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE);
}

const Program& Device::use(const ProgramKey& key) {
  const Program& program = shaders.get(key);
  program.use();
  return program;
}

void Device::bind(GLuint unit, GLuint texture, Sampling sampling) const {
  if (texture == 0) return;
  glBindTextureUnit(unit, texture);
  glBindSampler(unit, samplers_.at(static_cast<std::size_t>(sampling)).id());
}

void Device::draw(GLenum mode, int vertices, int instances) const {
  noAttributes_.bind();
  glDrawArraysInstanced(mode, 0, vertices, instances);
}

void cullBackFaces(bool mirrored) {
  glEnable(GL_CULL_FACE);
  glCullFace(GL_BACK);
  glFrontFace(mirrored ? GL_CW : GL_CCW);
}

}  // namespace glowroom::gl
