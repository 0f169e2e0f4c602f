#include "glowroom/effects/common/compositor.hpp"

namespace glowroom {

std::string Compositor::begin(const gl::Device& device, const Frame& frame, gl::Depth depth) const {
  std::string defines = beginBlended(device, frame, depth);
  GLint format = 0;
  glGetTextureLevelParameteriv(frame.color, 0, GL_TEXTURE_INTERNAL_FORMAT, &format);
  if (format != gl::kPackedColor) return defines;
  // OpenGL 4.5 lets a shader read the very pixel that it writes, once, after a barrier.
  glDisable(GL_BLEND);
  device.bind(10, frame.color);
  glTextureBarrier();
  return defines + " PACKED";
}

std::string Compositor::beginBlended(const gl::Device& device, const Frame& frame, gl::Depth depth) const {
  framebuffer_.attach({frame.color}, frame.depth);
  device.beginPass(framebuffer_, frame.size, {.blend = gl::Blend::Over, .depth = depth});
  device.bind(6, frame.nearDepth);
  device.bind(7, frame.nearCoverage);
  return frame.nearDepth != 0 ? " EDGES" : "";
}

}  // namespace glowroom
