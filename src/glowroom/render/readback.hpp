// Fetches pictures from the GPU. Ask for one, draw the next, and then take the first, and neither side waits.
#pragma once

#include <array>

#include "glowroom/gl/objects.hpp"

namespace glowroom {

class Readback {
 public:
  void request(const gl::Target& picture);
  /// The oldest picture asked for. At most two can be waiting.
  Image take();

  static Image now(const gl::Target& picture);

 private:
  std::array<gl::Buffer, 2> buffers_{gl::Buffer("readback"), gl::Buffer("readback")};
  std::array<ivec2, 2> sizes_{};
  std::size_t requested_ = 0;
  std::size_t taken_ = 0;
};

}  // namespace glowroom
