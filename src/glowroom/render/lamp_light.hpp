// The light that each lamp sends out in each direction, from its wax as it stands.
#pragma once

#include "glowroom/gl/objects.hpp"
#include "glowroom/scene/instant.hpp"

namespace glowroom {

/// One small square for each lamp, stacked, with directions folded onto it as an octahedron: see room/relight.frag.
class LampLight {
 public:
  static constexpr int kTexels = 16;

  void update(const Instant& instant);
  [[nodiscard]] GLuint texture() const { return texture_.id(); }

 private:
  gl::Texture texture_;
};

}  // namespace glowroom
