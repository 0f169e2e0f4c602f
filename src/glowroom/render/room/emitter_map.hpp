// The light that each emitter sends out in each direction, in this frame.
#pragma once

#include "glowroom/gl/device.hpp"
#include "glowroom/world/frame_snapshot.hpp"

namespace glowroom {

/// One small square for each emitter, stacked, with directions folded onto it as an octahedron: see
/// room/lamp_color.glsl.
class EmitterMap {
 public:
  static constexpr int kTexels = 16;

  void update(std::span<const Emitter> emitters, std::span<const Emission> emissions);
  /// For a shader that includes room/lamp_color.glsl.
  [[nodiscard]] std::string defines() const { return " LAMPS=" + std::to_string(centres_.size()); }
  void bind(const gl::Device& device, const gl::Program& program) const;

 private:
  gl::Texture texture_;
  std::vector<vec4> centres_;
};

}  // namespace glowroom
