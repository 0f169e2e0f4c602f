#include "glowroom/render/readback.hpp"

#include "glowroom/gl/device.hpp"

namespace glowroom {

void Readback::request(const gl::Target& picture) {
  const std::size_t slot = requested_++ % 2;
  const GLsizei bytes = 4 * picture.size().x * picture.size().y;
  if (std::exchange(sizes_.at(slot), picture.size()) != picture.size())
    glNamedBufferData(buffers_.at(slot).id(), bytes, nullptr, GL_STREAM_READ);
  glBindBuffer(GL_PIXEL_PACK_BUFFER, buffers_.at(slot).id());
  glGetTextureImage(picture.id(), 0, GL_RGBA, GL_UNSIGNED_BYTE, bytes, nullptr);
  glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}

Image Readback::take() {
  const std::size_t slot = taken_++ % 2;
  const GLuint buffer = buffers_.at(slot).id();
  const auto* pixels = static_cast<const std::uint8_t*>(glMapNamedBuffer(buffer, GL_READ_ONLY));
  gl::throwOnError();  // also for a buffer that could not be mapped
  Image image{sizes_.at(slot), {}, {}};
  image.bytes.reserve(4 * image.pixels());
  const std::size_t row = std::size_t{4} * image.size.x;
  for (int y = image.size.y; y > 0; --y)
    image.bytes.insert(image.bytes.end(), pixels + (y - 1) * row, pixels + y * row);
  glUnmapNamedBuffer(buffer);
  return image;
}

Image Readback::now(const gl::Target& picture) {
  Readback readback;
  readback.request(picture);
  return readback.take();
}

}  // namespace glowroom
