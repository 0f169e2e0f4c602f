#include "glowroom/gl/state_guard.hpp"

#include <array>

#include "glowroom/gl/glsl.hpp"

namespace glowroom::gl {
namespace {

constexpr GLuint kDrawBuffers = 8;  // the number that OpenGL 4.5 promises

template <std::size_t Count>
std::array<GLint, Count> integers(GLenum name) {
  std::array<GLint, Count> values{};
  glGetIntegerv(name, values.data());
  return values;
}

GLint integer(GLenum name) { return integers<1>(name)[0]; }

GLint integerAt(GLenum name, GLuint index) {
  GLint value = 0;
  glGetIntegeri_v(name, index, &value);
  return value;
}

GLint64 offsetAt(GLenum name, GLuint index) {
  GLint64 value = 0;
  glGetInteger64i_v(name, index, &value);
  return value;
}

}  // namespace

StateGuard::StateGuard() {
  restore_.reserve(80);
  saveSwitches();
  saveBindings();
  saveTextures();
  saveRaster();
  saveBlending();
  savePixelStore();
}

StateGuard::~StateGuard() {
  for (const auto& restore : restore_) restore();
}

void StateGuard::saveSwitches() {
  const auto set = [this](GLenum name, bool on) {
    restore_.emplace_back([name, was = glIsEnabled(name)] { (was == GL_TRUE ? glEnable : glDisable)(name); });
    (on ? glEnable : glDisable)(name);
  };
  for (const GLenum name : {GL_CULL_FACE, GL_DEPTH_TEST, GL_DEPTH_CLAMP, GL_STENCIL_TEST, GL_RASTERIZER_DISCARD,
                            GL_POLYGON_OFFSET_FILL, GL_POLYGON_SMOOTH, GL_COLOR_LOGIC_OP}) {
    set(name, false);
  }
  for (GLenum plane = 0; plane < 8; ++plane) set(GL_CLIP_DISTANCE0 + plane, false);
  set(GL_FRAMEBUFFER_SRGB, true);  // the effects blend in linear light, also into an sRGB texture
  set(GL_TEXTURE_CUBE_MAP_SEAMLESS, true);
  set(GL_PROGRAM_POINT_SIZE, true);
}

void StateGuard::saveBindings() {
  restore_.emplace_back([program = integer(GL_CURRENT_PROGRAM), vertices = integer(GL_VERTEX_ARRAY_BINDING),
                         framebuffer = integer(GL_DRAW_FRAMEBUFFER_BINDING)] {
    glUseProgram(program);
    glBindVertexArray(vertices);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
  });
  for (GLuint slot = 0; slot < kUniformSlots; ++slot) {
    restore_.emplace_back([slot, buffer = integerAt(GL_UNIFORM_BUFFER_BINDING, slot),
                           start = offsetAt(GL_UNIFORM_BUFFER_START, slot),
                           size = offsetAt(GL_UNIFORM_BUFFER_SIZE, slot)] {
      if (size > 0) {
        glBindBufferRange(GL_UNIFORM_BUFFER, slot, buffer, start, size);
      } else {
        glBindBufferBase(GL_UNIFORM_BUFFER, slot, buffer);
      }
    });
  }
  restore_.emplace_back([buffer = integer(GL_UNIFORM_BUFFER_BINDING)] { glBindBuffer(GL_UNIFORM_BUFFER, buffer); });
}

void StateGuard::saveTextures() {
  // Binding texture 0 to a unit empties all its targets, so the effects never do; these are the ones that they fill.
  const GLint active = integer(GL_ACTIVE_TEXTURE);
  for (GLuint unit = 0; unit < kTextureUnits; ++unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    restore_.emplace_back([unit, flat = integer(GL_TEXTURE_BINDING_2D), cube = integer(GL_TEXTURE_BINDING_CUBE_MAP),
                           buffer = integer(GL_TEXTURE_BINDING_BUFFER), sampler = integer(GL_SAMPLER_BINDING)] {
      glActiveTexture(GL_TEXTURE0 + unit);
      glBindTexture(GL_TEXTURE_2D, flat);
      glBindTexture(GL_TEXTURE_CUBE_MAP, cube);
      glBindTexture(GL_TEXTURE_BUFFER, buffer);
      glBindSampler(unit, sampler);
    });
  }
  restore_.emplace_back([active] { glActiveTexture(active); });
}

void StateGuard::saveRaster() {
  // The effects use only the first viewport, whose corner need not be at a whole pixel.
  std::array<GLfloat, 4> view{};
  glGetFloati_v(GL_VIEWPORT, 0, view.data());
  restore_.emplace_back([view, box = integers<4>(GL_SCISSOR_BOX), was = glIsEnabledi(GL_SCISSOR_TEST, 0)] {
    glViewportIndexedfv(0, view.data());
    glScissorIndexedv(0, box.data());
    (was == GL_TRUE ? glEnablei : glDisablei)(GL_SCISSOR_TEST, 0);
  });
  glDisablei(GL_SCISSOR_TEST, 0);
  std::array<GLdouble, 2> range{};
  glGetDoublev(GL_DEPTH_RANGE, range.data());
  restore_.emplace_back([range, test = integer(GL_DEPTH_FUNC), write = integer(GL_DEPTH_WRITEMASK),
                         origin = integer(GL_CLIP_ORIGIN), depthMode = integer(GL_CLIP_DEPTH_MODE)] {
    glDepthRangeIndexed(0, range[0], range[1]);
    glDepthFunc(test);
    glDepthMask(static_cast<GLboolean>(write));
    glClipControl(origin, depthMode);
  });
  restore_.emplace_back(
      [fill = integers<2>(GL_POLYGON_MODE)[0], culled = integer(GL_CULL_FACE_MODE), front = integer(GL_FRONT_FACE)] {
        glPolygonMode(GL_FRONT_AND_BACK, fill);
        glCullFace(culled);
        glFrontFace(front);
      });
  glDepthRangeIndexed(0, 0, 1);
  glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
  glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

void StateGuard::saveBlending() {
  for (GLuint i = 0; i < kDrawBuffers; ++i) {
    std::array<GLboolean, 4> mask{};
    glGetBooleani_v(GL_COLOR_WRITEMASK, i, mask.data());
    const std::array blend{integerAt(GL_BLEND_SRC_RGB, i),      integerAt(GL_BLEND_DST_RGB, i),
                           integerAt(GL_BLEND_SRC_ALPHA, i),    integerAt(GL_BLEND_DST_ALPHA, i),
                           integerAt(GL_BLEND_EQUATION_RGB, i), integerAt(GL_BLEND_EQUATION_ALPHA, i)};
    restore_.emplace_back([i, mask, blend, was = glIsEnabledi(GL_BLEND, i)] {
      (was == GL_TRUE ? glEnablei : glDisablei)(GL_BLEND, i);
      glBlendFuncSeparatei(i, blend[0], blend[1], blend[2], blend[3]);
      glBlendEquationSeparatei(i, blend[4], blend[5]);
      glColorMaski(i, mask[0], mask[1], mask[2], mask[3]);
    });
  }
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void StateGuard::savePixelStore() {
  restore_.emplace_back(
      [buffer = integer(GL_PIXEL_UNPACK_BUFFER_BINDING)] { glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer); });
  glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
  for (const GLenum name :
       {GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SWAP_BYTES}) {
    restore_.emplace_back([name, was = integer(name)] { glPixelStorei(name, was); });
    glPixelStorei(name, name == GL_UNPACK_ALIGNMENT ? 4 : 0);
  }
}

}  // namespace glowroom::gl
