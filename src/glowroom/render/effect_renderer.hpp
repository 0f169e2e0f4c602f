// The drawing half of the effect interface: see world/effect.hpp.
#pragma once

#include "glowroom/effects/frame.hpp"
#include "glowroom/world/effect.hpp"

namespace glowroom {

/// One effect as one camera sees it.
struct EffectDraw {
  const Frame& frame;  ///< holds the room, and all that can be seen through and lies behind this effect
  const Pose& pose;
  const mat4& worldFromEffect;
  Surroundings surroundings;
  int view = 0;                       ///< 0 for the picture; otherwise its type's debug views, counted from 1
  const Frame* reflection = nullptr;  ///< the scene in its opening, if that is a mirror
};

class EffectRenderer {
 public:
  virtual ~EffectRenderer() = default;
  virtual void draw(const EffectDraw& draw) = 0;
};

}  // namespace glowroom
