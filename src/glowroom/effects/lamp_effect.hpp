// Draws the bottle of a lava lamp, and what is in it, into a host's frame.
#pragma once

#include "glowroom/effects/frame.hpp"
#include "glowroom/sim/lamp.hpp"

namespace glowroom {

/// The picture, or one of the steps towards it, which is black where there is no wax.
enum class LampView { Final, Normals, Steps, Thickness };

/// Keeps nothing from one draw to the next, so one can serve any number of lamps.
class LampEffect {
 public:
  explicit LampEffect(Context& context);
  ~LampEffect();

  /// Works whatever GL state the host has left, and leaves it as it was. Draw transparent things from back to front.
  void draw(const Frame& frame, const LampPose& pose, const mat4& worldFromLamp, const Surroundings& surroundings = {},
            LampView view = LampView::Final);

 private:
  class Passes;
  std::unique_ptr<Passes> passes_;
};

}  // namespace glowroom
