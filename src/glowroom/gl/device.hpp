// What all passes share within one OpenGL context, and the one way to start a pass.
#pragma once

#include <array>

#include "glowroom/gl/glsl.hpp"
#include "glowroom/gl/shaders.hpp"
#include "glowroom/gl/timers.hpp"

namespace glowroom::gl {

enum class Blend { Off, Over, Add, Max, Min, Multiply };  // Over takes premultiplied alpha
enum class Depth { Off, Test, TestAndWrite, Write };
enum class Sampling { Nearest, Linear, Mipmapped, Tiled, Bordered };  // Bordered is Linear with zero all round

struct PassState {
  Blend blend = Blend::Off;
  Depth depth = Depth::Off;
  ivec4 region{0};  ///< left, bottom, right, top in pixels; all of the target if empty
};

class Device {
 public:
  /// Loads OpenGL 4.5 from the current context, or throws std::runtime_error.
  explicit Device(GLADloadfunc load);

  /// Sets the target and all the state that passes differ in.
  void beginPass(const Framebuffer& framebuffer, ivec2 size, const PassState& state = {}) const;
  void beginPass(const Target& target, const PassState& state = {}) const {
    beginPass(target.framebuffer(), target.size(), state);
  }

  /// Sets the first colour and the depth to 0. Some drivers take far longer to clear a texture by itself.
  void clear(const Framebuffer& framebuffer, ivec4 region = ivec4(0)) const;

  /// Starts the program of that fragment shader: see variants.hpp.
  void use(const std::string& fragment, const Variant& variant = {}) { glUseProgram(shaders.get({fragment, variant})); }

  /// Blocks and units are those that the .h files of shaders/ declare.
  template <class Uniforms>
  void set(const UniformBlock<Uniforms>& block, const std::type_identity_t<Uniforms>& values) {
    setBlock(block.slot, block.name, std::as_bytes(std::span(&values, 1)));
  }
  void bind(TextureUnit unit, GLuint texture, Sampling sampling = Sampling::Nearest) const;
  static void bind(TextureUnit unit, GLuint texture, const Object& sampler);

  /// For vertex shaders that need no attributes.
  void draw(GLenum mode, int vertices, int instances = 1) const;
  void drawScreen() const { draw(GL_TRIANGLES, 3); }

  /// For pictures of the scene. In software, unpacking costs more than the memory that it saves.
  [[nodiscard]] GLenum sceneFormat() const { return software ? GL_RGBA16F : kPackedColor; }

  bool software = false;  ///< Mesa's llvmpipe
  ShaderLibrary shaders;
  Timers timers;

 private:
  void setBlock(GLuint slot, std::string_view name, std::span<const std::byte> bytes);

  std::map<std::string_view, Buffer> blocks_;
  VertexArray noAttributes_;
  std::array<Object, 5> samplers_;
};

/// All four are OpenGL's own constants.
Object makeSampler(GLint minify, GLint magnify, GLint wrapS, GLint wrapT);

/// Throws std::runtime_error if any call has failed since the last look. A draw into an incomplete framebuffer does.
void throwOnError();

/// Culls back faces. A transform that mirrors turns the winding round.
void cullBackFaces(bool mirrored);

}  // namespace glowroom::gl
