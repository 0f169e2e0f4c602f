// Draws a column of hot air into a host's frame: it bends what lies behind it, and may carry vapour.
#pragma once

#include "glowroom/effects/frame.hpp"
#include "glowroom/sim/shimmer.hpp"

namespace glowroom {

/// The picture, or one of the steps towards it, which is black where there is no hot air.
enum class ShimmerView { Final, Vapour, Deflection };

/// Keeps nothing from one draw to the next, so one can serve any number of shimmers.
class ShimmerEffect {
 public:
  explicit ShimmerEffect(Context& context);
  ~ShimmerEffect();

  /// Works whatever GL state the host has left, and leaves it as it was. Draw transparent things from back to front.
  void draw(const Frame& frame, const ShimmerPose& pose, const mat4& worldFromShimmer,
            const Surroundings& surroundings = {}, ShimmerView view = ShimmerView::Final);

 private:
  class Passes;
  std::unique_ptr<Passes> passes_;
};

}  // namespace glowroom
