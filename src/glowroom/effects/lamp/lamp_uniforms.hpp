// Turns a lamp's pose and the host's camera into what its shaders take: see shaders/lamp/inputs.h and bindings.h.
#pragma once

#include "glowroom/effects/common/blur.hpp"
#include "glowroom/effects/lamp_effect.hpp"
#include "lamp/bindings.h"

namespace glowroom {

/// One lamp as one camera sees it.
struct LampShot {
  const Frame& frame;
  const LampPose& pose;
  const mat4& worldFromLamp;
  const Surroundings& surroundings;
  const LampView view;

  const LampParams& params = *pose.params;
  const Vessel vessel = Vessel(params);
  const vec3 eye = transformPoint(glm::inverse(worldFromLamp), frame.eye());  ///< in the lamp's space

  [[nodiscard]] bool eyeInside() const;
  /// Radius and height of the rings of a convex hull just outside the glass, which is closed at both ends.
  [[nodiscard]] std::vector<vec2> proxyRings() const;
  /// The pixels that the hull may cover.
  [[nodiscard]] ivec4 region() const;
};

/// The part of the frame that the bottle refracts.
struct Backdrop {
  Reduced picture{};
  ivec4 region{0};
};

glsl::lamp::LampUniforms lampUniforms(const LampShot& shot, const Backdrop& backdrop, int shapeCount);

}  // namespace glowroom
