// The light that each emitter sends out in each direction, in this frame.
#pragma once

#include "glowroom/gl/device.hpp"
#include "glowroom/world/frame_snapshot.hpp"

namespace glowroom {

/// One small square for each emitter, stacked, with directions in octahedral encoding: see
/// room/emitter_map.glsl.
class EmitterMap {
 public:
  void update(gl::Device& device, std::span<const Emitter> emitters, std::span<const Emission> emissions);
  /// For a shader that includes room/emitter_map.glsl.
  [[nodiscard]] gl::Variant variant() const { return {{"EMITTERS", static_cast<int>(centres_.size())}}; }
  void bind(gl::Device& device) const;

 private:
  gl::Target target_{"emitter light"};
  std::vector<vec4> centres_;
};

}  // namespace glowroom
