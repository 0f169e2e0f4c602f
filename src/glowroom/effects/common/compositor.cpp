#include "glowroom/effects/common/compositor.hpp"

#include "common/composite.h"

namespace glowroom {

using namespace glsl::composite;

GLenum formatOf(TextureId texture) {
  GLint format = 0;
  glGetTextureLevelParameteriv(texture, 0, GL_TEXTURE_INTERNAL_FORMAT, &format);
  return format;
}

gl::Variant Compositor::begin(const gl::Device& device, const Frame& frame, gl::Depth depth, ivec4 region) const {
  const gl::Variant blended = beginBlended(device, frame, depth, region);
  const bool packed = frame.layer == 0 && formatOf(frame.color) == gl::kPackedColor;
  if (packed) {
    // OpenGL 4.5 lets a shader read the very pixel that it writes, once, after a barrier.
    glDisable(GL_BLEND);
    device.bind(uFrame, frame.color);
    glTextureBarrier();
  }
  return blended | gl::Variant{{"PACKED", packed}};
}

gl::Variant Compositor::beginBlended(const gl::Device& device, const Frame& frame, gl::Depth depth,
                                     ivec4 region) const {
  framebuffer_.attach({frame.layer != 0 ? frame.layer : frame.color}, depth == gl::Depth::Off ? 0 : frame.depth);
  device.beginPass(framebuffer_, frame.size, {.blend = gl::Blend::Over, .depth = depth, .region = region});
  device.bind(uNearDepth, frame.nearDepth);
  device.bind(uNearCoverage, frame.nearCoverage);
  return {{"EDGES", frame.nearCoverage != 0}};
}

}  // namespace glowroom
