// The order in which things that can be seen through are drawn.
#pragma once

#include "glowroom/render/view.hpp"
#include "glowroom/world/frame_snapshot.hpp"

namespace glowroom {

/// An effect, or a part of a model.
struct Transparent {
  vec3 centre;
  const PosedEffect* effect = nullptr;
  const Opening* opening = nullptr;  ///< the effect's, if it has one
  const Drawable* part = nullptr;
};

/// Those that the view may show.
std::vector<Transparent> backToFront(const FrameSnapshot& snapshot, const View& view);

}  // namespace glowroom
