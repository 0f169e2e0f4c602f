// Draws the steam and the drops on one pane into a host's frame, as a post-process.
#pragma once

#include "glowroom/effects/frame.hpp"
#include "glowroom/sim/pane.hpp"

namespace glowroom {

/// The picture, or one of the steps towards it. Gradient, Mask and Steam lay the pane flat over the whole frame.
enum class SteamView { Final, Gradient, Mask, Steam, Blur };

/// Keeps its pane's mask from one draw to the next, so give each pane its own.
class SteamEffect {
 public:
  explicit SteamEffect(Context& context);
  ~SteamEffect();

  /// Works whatever GL state the host has left, and leaves it as it was. Draw transparent things from back to front.
  /// For a mirror, `reflection` is the scene drawn at the same size by the camera reflected in the pane.
  void draw(const Frame& frame, const PanePose& pose, const mat4& worldFromPane, const Surroundings& surroundings = {},
            SteamView view = SteamView::Final, const Frame* reflection = nullptr);

 private:
  class Passes;
  std::unique_ptr<Passes> passes_;
};

}  // namespace glowroom
